#include "app/cli/console.h"
#include "app/cli/exchange_commands.h"
#include "core/document/file_names.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

using namespace steelyard;
using namespace steelyard::cli;

namespace {

ExitStatus fail(const std::exception& cause, ExitStatus status) {
    printError("steelyard: error: ");
    printError(cause.what());
    printError("\n");
    return status;
}

template <class Letter>
ExitStatus runProgram(int argc, Letter** argv) {
    try {
        std::vector<Command> commands = packCommands();
        std::ranges::move(analysisCommands(), std::back_inserter(commands));
        std::ranges::move(studyCommands(), std::back_inserter(commands));
        std::ranges::move(searchCommands(), std::back_inserter(commands));
        std::ranges::move(exchangeCommands(), std::back_inserter(commands));
        commands.push_back(mergeCommand());
        commands.push_back(runCommand());
        std::vector<std::string> words;
        std::transform(argv + 1, argv + argc, std::back_inserter(words),
                       [](const Letter* word) { return utf8Of(word); });
        return dispatch(commands, std::move(words));
    } catch (const Reported&) {
        return ExitStatus::Failed;
    } catch (const Cancelled&) {
        printError("steelyard: stopped\n");
        return ExitStatus::Interrupted;
    } catch (const UsageError& error) {
        return fail(error, ExitStatus::WrongCall);
    } catch (const std::bad_alloc&) {
        printError("steelyard: error: there is not enough memory for this\n");
        return ExitStatus::Failed;
    } catch (const std::exception& error) {
        return fail(error, ExitStatus::Failed);
    }
}

} // namespace

#ifdef _WIN32
// There main() gets its words in the system's code page, which lacks most letters.
int wmain(int argc, wchar_t** argv) {
    SetConsoleOutputCP(CP_UTF8);
    // So that what is piped to a file has the same bytes on every system.
    _setmode(_fileno(stdout), _O_BINARY);
#else
int main(int argc, char** argv) {
#endif
    return static_cast<int>(runProgram(argc, argv));
}
