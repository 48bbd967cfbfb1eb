#pragma once

// The parts from which the dashboard and the comparison are made.

#include "core/analysis/article.h"

#include <QFrame>
#include <QScrollArea>

class QLabel;
class QVBoxLayout;

namespace steelyard::widgets {

/// A white sheet with a title and a mark.
class Card : public QFrame {
public:
    Card();

    void setHeading(const QString& title, Mark mark);
    [[nodiscard]] Mark mark() const { return mark_; }
    [[nodiscard]] QVBoxLayout& body() const { return *body_; }

private:
    QLabel* title_;
    QLabel* badge_;
    QVBoxLayout* body_;
    Mark mark_ = Mark::None;
};

/// Scrolls through cards, in as many columns as fit.
class CardGrid : public QScrollArea {
public:
    /// With a width of 0 there is one column.
    explicit CardGrid(int leastLetters);

    /// Takes over the new ones, and deletes those that are not among them.
    void setCards(std::vector<Card*> cards);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    int leastLetters_;
    int columns_ = 1;
    std::vector<Card*> cards_;
};

/// A sentence, with the sign and colour of its mark.
QLabel* remarkLabel(const QString& text, Mark mark);
/// As high as its rows, up to `mostRows`.
QWidget* smallTable(const Table& table, int mostRows);

} // namespace steelyard::widgets
