#pragma once

#include "widgets/session/pack_session.h"

#include <QWidget>

class QLineEdit;
class QSlider;

namespace steelyard::widgets {

/// One number of the pack as a slider beside its exact text. A whole drag is one undo step.
class ParameterSlider : public QWidget {
    Q_OBJECT

public:
    ParameterSlider(PackSession& session, Path path);

    void refresh();

private:
    void fitRange(double value);
    void slide(int notch);

    PackSession& session_;
    Path path_;
    QSlider* slider_;
    QLineEdit* text_;
    /// A notch is 10 to this power.
    int exponent_ = 0;
    bool fitted_ = false;
};

} // namespace steelyard::widgets
