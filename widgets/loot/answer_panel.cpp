#include "widgets/loot/answer_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace steelyard::widgets {

QWidget* answerPanel(QWidget* conditions, QLabel* answer, QLabel* details) {
    answer->setObjectName("answer");
    details->setObjectName("details");
    QFont large = answer->font();
    large.setPointSizeF(large.pointSizeF() * 1.25);
    large.setBold(true);
    answer->setFont(large);
    answer->setForegroundRole(QPalette::Link);

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->addWidget(conditions);
    for (QLabel* label : {answer, details}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        column->addWidget(label);
    }
    column->addStretch(1);
    auto* scroll = new QScrollArea;
    scroll->setWidget(panel);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    return scroll;
}

} // namespace steelyard::widgets
