#pragma once

#include "core/analysis/studies/studies.h"
#include "widgets/studies/cards.h"
#include "widgets/studies/pickers.h"

#include <QCoreApplication>

namespace steelyard::widgets {

class ChartWidget;

/// What a study came to.
struct StudyAnswer {
    /// As in the report.
    Chapter chapter;
    /// One for each combination.
    std::vector<StudyOutcome> outcomes;

    static StudyAnswer of(const Pack& pack, const std::string& id, const Run& run);
    /// The first of those that fare worst.
    [[nodiscard]] const StudyOutcome& worst() const;
    [[nodiscard]] Subject subject() const;
};

/// One study on the dashboard.
class StudyCard : public Card {
    Q_DECLARE_TR_FUNCTIONS(StudyCard)

public:
    struct Actions {
        std::function<void()> select;
        std::function<void(const StudyOutcome&)> open;
        std::function<void()> unpin;
    };

    StudyCard(PackSession& session, Actions actions);

    /// `saved` is the same study in the saved pack, or null.
    void showAnswer(std::shared_ptr<const StudyAnswer> answer, const StudyAnswer* saved);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void showFigures(const StudyAnswer* saved);
    void showChart(const StudyAnswer* saved);
    void addFigure(const QString& text, Mark mark, const std::string& metric = {});
    void open();

    PackSession& session_;
    Actions actions_;
    std::shared_ptr<const StudyAnswer> answer_;
    QVBoxLayout* figures_;
    QVBoxLayout* picture_;
    /// Made when there is first a chart, so that the dashboard opens at once.
    ChartWidget* chart_ = nullptr;
    QLabel* footnote_;
};

} // namespace steelyard::widgets
