#pragma once

#include "core/analysis/run.h"

#include <atomic>
#include <future>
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
    void watch(const std::future<void>& finished);

    std::stop_source interrupt_;
    std::atomic<double> shareDone_ = 0;
    std::atomic<bool> drawn_ = false;
    /// Not the thread's own stop token, for the reason that script::Deadline gives.
    std::promise<void> finished_;
    std::jthread watcher_;
};

} // namespace steelyard::cli
