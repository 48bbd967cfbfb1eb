#pragma once

#include "widgets/characters/loadout_model.h"
#include "widgets/characters/stat_terms_model.h"
#include "widgets/views/view.h"

class QCheckBox;
class QSpinBox;
class QTabWidget;

namespace steelyard::widgets {

/// The loadout sheet: items beside the stats that they give, with tabs for a fight and for class parity.
class LoadoutView : public View {
    Q_OBJECT

public:
    explicit LoadoutView(PackSession& session);

    void reveal(const Path& path) override;
    [[nodiscard]] std::optional<Question> question() const override;

protected:
    void refresh() override;

private:
    enum Tab { SheetTab, FightTab, ParityTab };

    QWidget* makeItems();
    QWidget* makeStats();
    QWidget* makeFight();
    QWidget* makeParity();
    RecordPicker* addPicker(QHBoxLayout& row, const QString& caption, const char* option, const std::string& section,
                            const QString& noneText = {});
    /// What the pickers of these options hold.
    [[nodiscard]] Options chosen(std::initializer_list<const char*> options) const;
    void showItems();
    void ask();
    void askParity();
    void showStats();
    void showFightSummary();

    LoadoutModel items_;
    StatTermsModel stats_;
    AnalysisRunner sheet_;
    AnalysisRunner fight_;
    AnalysisRunner parity_;
    /// By the option that each gives.
    std::map<std::string, RecordPicker*> pickers_;
    QTabWidget* tabs_;
    QTreeView* itemTree_;
    QTreeView* statTree_;
    QPushButton* duplicate_ = nullptr;
    QPushButton* remove_;
    QCheckBox* allTerms_;
    QLabel* summary_;
    QLabel* fightSummary_;
    QSpinBox* seconds_;
};

} // namespace steelyard::widgets
