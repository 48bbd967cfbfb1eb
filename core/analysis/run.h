#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>
#include <vector>

namespace steelyard {

/// What a block of random trials found, in a form that joins up exactly however the blocks were shared out.
struct Tally {
    /// Added up, element by element.
    std::vector<std::int64_t> sums;
    /// Joined in the order of the trials.
    std::vector<double> rows;
    std::vector<std::string> texts;

    /// Takes in the trials that come next.
    void add(const Tally& next);
};

/// Trials `first` to `first + count - 1`, counted from 0.
struct TrialBlock {
    std::int64_t first = 0;
    std::int64_t count = 0;
};

using TrialPlayer = std::function<Tally(TrialBlock)>;

/// How one analysis is run: on how many threads, who hears of its progress, and who may stop it.
struct Run {
    /// 0 for all cores.
    int threads = 0;
    std::stop_token stop;
    /// Hears the share done, from any thread but from one at a time.
    std::function<void(double)> progress;
    /// Stands in for trials(), which is how a shard plays only its share and a merge plays none.
    std::function<Tally(std::int64_t count, std::int64_t blockSize, const TrialPlayer& play)> delegate;

    /// Throws Cancelled once a stop was asked for.
    void checkStop() const;
    void report(double shareDone) const;

    /// Plays `count` trials in parallel, in blocks that start at multiples of `blockSize`. If `play` depends only
    /// on its block, the tally is the same on any number of threads.
    [[nodiscard]] Tally trials(std::int64_t count, std::int64_t blockSize, const TrialPlayer& play) const;

    /// Does `count` jobs in parallel. Of those that throw, the first one's error is thrown.
    void forEach(std::size_t count, const std::function<void(std::size_t index, const Run& part)>& job) const;
    /// For one of so many jobs that run side by side: it stops with this run, and reports to nobody.
    [[nodiscard]] Run partOf(std::size_t jobs) const;
};

} // namespace steelyard
