#pragma once

#include "core/analysis/run.h"

#include <atomic>
#include <thread>

namespace steelyard::cli {

/// While it lives, long work shows a bar on a terminal, and Ctrl-C asks the work to stop.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;

    [[nodiscard]] Run run(int threads);
    /// Takes the bar off its line until it is next drawn, to make way for other output.
    void erase();

private:
    void watch(const std::stop_token& finished);

    std::stop_source interrupt_;
    std::atomic<double> shareDone_ = 0;
    std::atomic<bool> drawn_ = false;
    std::jthread watcher_;
};

} // namespace steelyard::cli
