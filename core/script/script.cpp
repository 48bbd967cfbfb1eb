#include "core/script/script.h"

#include "core/document/file_names.h"
#include "core/document/files.h"
#include "core/script/deadline.h"
#include "core/script/session.h"

namespace steelyard {
namespace {

/// Throws Error.
void execute(const Pack& pack, const ScriptCall& call, const Run& run, ScriptOutcome& outcome) {
    using namespace script;
    const std::string bytes = call.text ? *call.text : readFile(call.file);
    if (trimmed(decodeText(bytes, encodingOf(bytes)).text).empty()) {
        throw Error(Core::tr("the script is empty"));
    }
    const auto keep = [&](std::string_view text) {
        if (outcome.output.size() + text.size() > call.memoryLimit / 4) {
            throw std::bad_alloc();
        }
        outcome.output += text;
    };
    const Deadline deadline(call.timeLimit, run.stop);
    Run limited = run;
    limited.stop = deadline.token();
    Session session(pack, limited);
    Sandbox sandbox({call.seed, call.memoryLimit, limited.stop, call.print ? call.print : keep});
    sandbox.protect([&](lua_State* lua) {
        lua_pushglobaltable(lua);
        setField(lua, "seed", static_cast<std::int64_t>(call.seed));
        defineAssertions(lua, outcome.assertions);
        for (const auto define : {defineAnalyses, definePack, defineRoller, defineColony, defineGame}) {
            define(lua, session);
        }
    });
    sandbox.run(bytes);
}

} // namespace

ScriptOutcome runScript(const Pack& pack, const ScriptCall& call, const Run& run) {
    ScriptOutcome outcome{.file = utf8Of(call.file)};
    try {
        execute(pack, call, run, outcome);
        outcome.passed = true;
    } catch (const script::Failure& failure) {
        run.checkStop();
        outcome.line = failure.line;
        outcome.message = failure.stopped
                              ? Core::tr("the script was still running at its time limit of %1 s").arg(call.timeLimit)
                              : failure.message();
    } catch (const Error& error) {
        outcome.message = error.message();
    }
    return outcome;
}

} // namespace steelyard
