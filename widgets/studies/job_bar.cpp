#include "widgets/studies/job_bar.h"

#include "core/support/error.h"
#include "widgets/text.h"

namespace steelyard::widgets {

JobBar::JobBar(std::function<void(const QString&)> failed) : failed_(std::move(failed)) {
    setTextVisible(false);
    setFixedHeight(4);
    setStyleSheet("QProgressBar { border: 0; } QProgressBar::chunk { background: palette(link); }");
    QSizePolicy keepsRoom = sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    setSizePolicy(keepsRoom);
    hide();
}

void JobBar::start(Work work) {
    setValue(2);
    show();
    task_.start([this, work = std::move(work)](const std::stop_token& stop) -> Delivery {
        int told = 0;
        Run run{.stop = stop};
        run.progress = [&](double share) {
            if (const auto percent = static_cast<int>(share * 100); std::exchange(told, percent) != percent) {
                post(run, [this, percent] { setValue(percent); });
            }
        };
        Delivery answer;
        Message failure;
        try {
            answer = work(run);
        } catch (const Error& error) {
            failure = error.message();
        } catch (const std::exception& error) {
            failure = error.what();
        }
        return [this, answer, failure] {
            hide();
            answer ? answer() : failed_(sentence(shown(failure)));
        };
    });
}

void JobBar::cancel() {
    task_.cancel();
    hide();
}

void JobBar::post(const Run& run, Delivery part) {
    const auto deliver = [stop = run.stop, part = std::move(part)] {
        if (!stop.stop_requested()) {
            part();
        }
    };
    QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
}

} // namespace steelyard::widgets
