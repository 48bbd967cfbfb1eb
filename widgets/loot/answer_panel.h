#pragma once

class QLabel;
class QWidget;

namespace steelyard::widgets {

/// A column that scrolls: what is wanted of an item, the answer in large letters, and its details.
QWidget* answerPanel(QWidget* conditions, QLabel* answer, QLabel* details);

} // namespace steelyard::widgets
