#include "app/cli/console.h"
#include "app/cli/exchange_commands.h"

using namespace steelyard;
using namespace steelyard::cli;

namespace {

ExitStatus fail(const std::exception& cause, ExitStatus status) {
    printError("steelyard: error: ");
    printError(cause.what());
    printError("\n");
    return status;
}

ExitStatus runProgram(int argc, char** argv) {
    try {
        std::vector<Command> commands = packCommands();
        std::ranges::move(analysisCommands(), std::back_inserter(commands));
        std::ranges::move(studyCommands(), std::back_inserter(commands));
        std::ranges::move(searchCommands(), std::back_inserter(commands));
        std::ranges::move(exchangeCommands(), std::back_inserter(commands));
        commands.push_back(mergeCommand());
        commands.push_back(runCommand());
        return dispatch(commands, {argv + 1, argv + argc});
    } catch (const Reported&) {
        return ExitStatus::Failed;
    } catch (const Cancelled&) {
        printError("steelyard: stopped\n");
        return ExitStatus::Interrupted;
    } catch (const UsageError& error) {
        return fail(error, ExitStatus::WrongCall);
    } catch (const std::exception& error) {
        return fail(error, ExitStatus::Failed);
    }
}

} // namespace

int main(int argc, char** argv) {
    return static_cast<int>(runProgram(argc, argv));
}
