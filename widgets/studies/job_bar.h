#pragma once

#include "core/analysis/run.h"
#include "widgets/session/background_task.h"

#include <QProgressBar>

namespace steelyard::widgets {

/// Runs work of the core off the UI thread, and is a thin bar of its progress meanwhile. New work stops the old.
class JobBar : public QProgressBar {
public:
    using Delivery = BackgroundTask::Delivery;
    /// Holds its own inputs. It may throw.
    using Work = std::function<Delivery(const Run&)>;

    /// `failed` hears, as a sentence, what any work throws.
    explicit JobBar(std::function<void(const QString&)> failed);

    void start(Work work);
    void cancel();
    [[nodiscard]] bool isBusy() const { return task_.isBusy(); }
    /// From the work: hands in a part of its answer early.
    void post(const Run& run, Delivery part);

private:
    std::function<void(const QString&)> failed_;
    BackgroundTask task_;
};

} // namespace steelyard::widgets
