#include "widgets/session/background_task.h"

#include <utility>

namespace steelyard::widgets {

BackgroundTask::BackgroundTask() : thread_([this](const std::stop_token& closing) { serve(closing); }) {}

BackgroundTask::~BackgroundTask() {
    cancel();
}

void BackgroundTask::start(Work work) {
    const std::scoped_lock lock(mutex_);
    std::exchange(current_, {}).request_stop();
    busy_ = work != nullptr;
    waiting_ = std::move(work);
    wake_.notify_one();
}

void BackgroundTask::cancel() {
    start(nullptr);
}

void BackgroundTask::serve(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, closing, [this] { return waiting_ != nullptr; })) {
        const Work work = std::exchange(waiting_, nullptr);
        const std::stop_token stop = current_.get_token();
        lock.unlock();
        QMetaObject::invokeMethod(
            this,
            [this, stop, deliver = work(stop)] {
                if (!stop.stop_requested()) {
                    busy_ = false;
                    deliver();
                }
            },
            Qt::QueuedConnection);
        lock.lock();
    }
}

} // namespace steelyard::widgets
