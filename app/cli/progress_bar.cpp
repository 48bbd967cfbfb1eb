#include "app/cli/progress_bar.h"

#include "app/cli/console.h"

#include <fmt/format.h>

#include <csignal>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace steelyard::cli {
namespace {

constexpr int barWidth = 40;

// A signal handler can reach nothing but a global.
std::atomic<bool> interrupted = false;

void noteInterrupt(int signal) {
    interrupted = true;
    // A second Ctrl-C ends the program at once.
    std::signal(signal, SIG_DFL);
}

} // namespace

ProgressBar::ProgressBar() : watcher_([this, finished = finished_.get_future()] { watch(finished); }) {
    std::signal(SIGINT, noteInterrupt);
}

ProgressBar::~ProgressBar() {
    std::signal(SIGINT, SIG_DFL);
    finished_.set_value();
}

Run ProgressBar::run(int threads) {
    return {
        .threads = threads, .stop = interrupt_.get_token(), .progress = [this](double share) { shareDone_ = share; }};
}

void ProgressBar::watch(const std::future<void>& finished) {
    constexpr int quietBeats = 4;
    const bool onTerminal = isatty(2) != 0;
    int beats = 0;
    while (finished.wait_for(std::chrono::milliseconds(100)) == std::future_status::timeout) {
        if (interrupted) {
            interrupt_.request_stop();
        }
        if (onTerminal && ++beats > quietBeats) {
            const double share = std::clamp(shareDone_.load(), 0.0, 1.0);
            const std::string filled(static_cast<std::size_t>(share * barWidth), '#');
            printError(fmt::format("\r[{:.<{}}] {:3.0f}%", filled, barWidth, share * 100));
            drawn_ = true;
        }
    }
    erase();
}

void ProgressBar::erase() {
    if (drawn_.exchange(false)) {
        printError(fmt::format("\r{:{}}\r", "", barWidth + 10));
    }
}

} // namespace steelyard::cli
