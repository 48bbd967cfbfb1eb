#include "tests/benchmarks/stall_watch.h"

#include <QApplication>
#include <QDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

#include <algorithm>
#include <ctime>
#include <utility>

namespace steelyard::bench {
namespace {

double cpuMilliseconds() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void acceptDialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (auto* input = qobject_cast<QInputDialog*>(dialog)) {
        input->setTextValue(input->textValue().section('.', 0, 0) + "_2");
    }
    if (auto* box = qobject_cast<QMessageBox*>(dialog)) {
        box->button(QMessageBox::Ok)->click();
    } else if (auto* other = qobject_cast<QDialog*>(dialog)) {
        other->accept();
    }
}

} // namespace

StallWatch::StallWatch() {
    pulse_.setTimerType(Qt::PreciseTimer);
    QObject::connect(&pulse_, &QTimer::timeout, [this] {
        beat();
        acceptDialog();
    });
}

void StallWatch::beat() {
    const double now = static_cast<double>(clock_.nsecsElapsed()) / 1e6;
    const double gap = now - std::exchange(lastBeat_, now);
    const double worked = cpuMilliseconds() - lastCpu_;
    lastCpu_ += worked;
    wait_.stall = std::max(wait_.stall, gap);
    // A blinking cursor is not work.
    if (worked > 0.7 * gap && gap > 0.5) {
        wait_.rest = now;
    }
}

StallWatch::Wait StallWatch::until(const std::function<void()>& action, const std::function<bool()>& done) {
    wait_ = {};
    lastBeat_ = 0;
    lastCpu_ = cpuMilliseconds();
    clock_.start();
    pulse_.start(1);
    action();
    while (!done()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    // The repaint.
    QApplication::processEvents();
    beat();
    pulse_.stop();
    return wait_;
}

StallWatch::Wait StallWatch::settle(const std::function<void()>& action, int quietMs) {
    return until(action, [&] { return lastBeat_ > wait_.rest + quietMs; });
}

} // namespace steelyard::bench
