#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <vector>

namespace steelyard {

/// What a block of random trials found, in a form that joins up exactly however the blocks were shared out.
struct Tally {
    /// Added up, element by element.
    std::vector<std::int64_t> sums;
    /// Joined in the order of the trials.
    std::vector<double> rows;
};

/// Trials `first` to `first + count - 1`, counted from 0.
struct TrialBlock {
    std::int64_t first = 0;
    std::int64_t count = 0;
};

/// How one analysis is run: on how many threads, who hears of its progress, and who may stop it.
struct Run {
    /// 0 for all cores.
    int threads = 0;
    std::stop_token stop;
    /// Hears the share done, from any thread but from one at a time.
    std::function<void(double)> progress;

    /// Throws Cancelled once a stop was asked for.
    void checkStop() const;
    void report(double shareDone) const;

    /// Plays `count` trials in parallel, in blocks that start at multiples of `blockSize`. If `play` depends only
    /// on its block, the tally is the same on any number of threads.
    [[nodiscard]] Tally trials(std::int64_t count, std::int64_t blockSize,
                               const std::function<Tally(TrialBlock)>& play) const;
};

} // namespace steelyard
