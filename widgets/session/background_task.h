#pragma once

#include <QObject>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace steelyard::widgets {

/// Work off the UI thread, where only the newest request matters: it stops the one before, whose answer is dropped.
class BackgroundTask : public QObject {
public:
    /// Runs on the UI thread.
    using Delivery = std::function<void()>;
    /// Runs on the task's thread, so it holds its own inputs, and must not throw.
    using Work = std::function<Delivery(std::stop_token)>;

    BackgroundTask();
    ~BackgroundTask() override;

    void start(Work work);
    void cancel();
    [[nodiscard]] bool isBusy() const { return busy_; }

private:
    void serve(const std::stop_token& closing);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    Work waiting_;
    std::stop_source current_;
    bool busy_ = false;
    std::jthread thread_;
};

} // namespace steelyard::widgets
