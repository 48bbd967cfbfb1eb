#include "app/cli/answers.h"

namespace steelyard::cli {

Result answerAnalysis(const Pack& pack, const Question& question, const Run& run) {
    return analyse(question.analysis, pack.content(), question.options, run);
}

std::vector<Command> analysisCommands() {
    std::vector<Command> commands;
    for (const Analysis& analysis : analyses()) {
        commands.push_back({analysis.name,
                            analysis.summary,
                            "farhaven " + analysis.example,
                            {packArgument()},
                            joined({analysis.options, whatIfOptions(), outputOptions(), {shardOption()}}),
                            [&analysis](const Call& call) {
                                return answerCall(Question::of(analysis.name, {}, analysis.name, call.options), call,
                                                  answerAnalysis);
                            }});
    }
    return commands;
}

} // namespace steelyard::cli
