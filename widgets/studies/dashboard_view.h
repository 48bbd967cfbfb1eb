#pragma once

#include "widgets/views/view.h"

namespace steelyard::widgets {

class CardGrid;
class JobBar;
class StudyCard;
struct StudyAnswer;

/// Every study as a card, with its chart, its key figures and whether it passes.
class DashboardView : public View {
    Q_OBJECT

public:
    explicit DashboardView(PackSession& session);

    void reveal(const Path& path) override;

Q_SIGNALS:
    /// `caveat` says what the study does that a panel cannot.
    void studyWanted(const steelyard::widgets::Question& question, const QString& caveat);

protected:
    void refresh() override;

private:
    using Answers = IdMap<std::shared_ptr<const StudyAnswer>>;

    void listCards();
    StudyCard* makeCard(const std::string& id);
    void runAll();
    /// Those that fail come first.
    void arrange();
    void summarise();

    QLabel* summary_;
    QWidget* firstSteps_;
    JobBar* job_;
    CardGrid* grid_;
    IdMap<StudyCard*> cards_;
    /// The answers of the saved pack, as far as they are known.
    PackPtr savedPack_;
    Answers saved_;
    std::string revealed_;
};

} // namespace steelyard::widgets
