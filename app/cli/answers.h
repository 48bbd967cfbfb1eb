#pragma once

// What the commands that give a Result share: their options, progress, shards and output.

#include "app/cli/console.h"
#include "core/analysis/query.h"

namespace steelyard::cli {

/// The part of a call that decides its answer.
struct Question {
    /// The command's name, with its own options and those of its analysis.
    Analysis about;
    std::string analysis;
    Options options;

    static Question of(const std::string& command, const std::vector<OptionSpec>& own, const std::string& analysis,
                       const Options& given);
    /// From the call that a shard keeps.
    static Question fromWords(const std::vector<std::string>& words, const std::vector<OptionSpec>& own);
    [[nodiscard]] Query query() const;
};

using Answerer = std::function<Result(const Pack&, const Question&, const Run&)>;

OptionSpec threadsOption();
/// For Run::threads.
int threadsOf(const Call& call);
OptionSpec shardOption();
/// `--threads`, `--json`, `--csv`, `--plot` and `--chart`.
std::vector<OptionSpec> outputOptions();
std::vector<OptionSpec> joined(const std::vector<std::vector<OptionSpec>>& groups);
/// Refuses, before any work is done, output options that cannot work.
void checkOutputs(const Options& options);

/// Runs `work` under a progress bar, and prints an Error that names a value with its file and line.
void withProgress(const Pack& pack, const Call& call, const std::function<void(const Run&)>& work);
void present(const Analysis& analysis, const Options& options, Result result, const Call& call);
/// Opens the pack, and prints the answer or one shard of it.
ExitStatus answerCall(const Question& question, const Call& call, const Answerer& answer);

Result answerAnalysis(const Pack& pack, const Question& question, const Run& run);

} // namespace steelyard::cli
