#pragma once

#include "widgets/session/pack_session.h"

#include <QTreeWidget>

namespace steelyard::widgets {

/// The pack's errors or warnings. A click or Enter goes to the value.
class ProblemsList : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProblemsList(PackSession& session);

    /// Chooses the next problem, or for -1 the one before, and goes round at the ends.
    void turn(int steps);

Q_SIGNALS:
    void problemChosen(const steelyard::Diagnostic& problem);

private:
    void refresh();

    PackSession& session_;
    std::vector<Diagnostic> shown_;
};

} // namespace steelyard::widgets
