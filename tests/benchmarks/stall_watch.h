#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace steelyard::bench {

/// Runs the event loop, and notes how long the editor keeps its user waiting. It accepts any dialog that opens.
class StallWatch {
public:
    /// In milliseconds.
    struct Wait {
        /// The longest time that the UI thread went without a turn.
        double stall = 0;
        /// Until every thread was at rest, and so every answer in.
        double rest = 0;
    };

    StallWatch();

    /// Acts, and waits for `done`.
    Wait until(const std::function<void()>& action, const std::function<bool()>& done);
    /// Acts, and waits until nothing has worked for `quietMs`.
    Wait settle(const std::function<void()>& action, int quietMs = 60);

private:
    void beat();

    QTimer pulse_;
    QElapsedTimer clock_;
    double lastBeat_ = 0;
    double lastCpu_ = 0;
    Wait wait_;
};

} // namespace steelyard::bench
