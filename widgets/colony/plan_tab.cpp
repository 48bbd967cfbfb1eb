#include "core/colony/ledger.h"
#include "core/support/numbers.h"
#include "widgets/colony/drag_list.h"
#include "widgets/colony/editing_tabs.h"
#include "widgets/controls.h"
#include "widgets/models/path_model.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace steelyard::widgets {
namespace {

struct StepKind {
    const char* key;
    const char* section;
    const char* verb;
};

constexpr std::array<StepKind, 3> stepKinds{{{"build", "facilities", QT_TRANSLATE_NOOP("ColonyTab", "Build")},
                                             {"research", "techs", QT_TRANSLATE_NOOP("ColonyTab", "Research")},
                                             {"mission", "missions", QT_TRANSLATE_NOOP("ColonyTab", "Send")}}};

class PlanModel : public PathModel {
public:
    enum Column { Step, What, Count, NotBefore, Paid, Cost };

    explicit PlanModel(const ColonyStudy& study) : PathModel(study.session), study_(study) {}

    bool add(int position, const std::string& yaml) {
        const auto count = static_cast<std::size_t>(rowCount());
        return session().edit(ColonyTab::tr("Add a step"), [&](Draft& draft) {
            draft.set(plan() / count, yaml);
            if (std::cmp_less(position, count)) {
                draft.move(plan() / count, position);
            }
        });
    }

    bool remove(const Path& step) {
        return session().edit(ColonyTab::tr("Remove a step"),
                              [&](Draft& draft) { draft.remove(rowCount() == 1 ? plan() : step); });
    }

    bool move(int from, int to) {
        return session().edit(ColonyTab::tr("Move a step"),
                              [&](Draft& draft) { draft.move(pathAt(index(from, 0)), to); });
    }

protected:
    [[nodiscard]] std::vector<Heading> headings() const override {
        return {{ColonyTab::tr("Step", "of a plan")},
                {ColonyTab::tr("What")},
                {ColonyTab::tr("Count"), {}, true},
                {ColonyTab::tr("Not before"), ColonyTab::tr("In seconds"), true},
                {ColonyTab::tr("Paid at"), ColonyTab::tr("In the run that is replayed"), true},
                {ColonyTab::tr("Cost"), ColonyTab::tr("As written, before any growth")}};
    }

    [[nodiscard]] std::vector<Row> rows() const override {
        const Value* steps = session().find(plan());
        std::vector<Row> all;
        while (steps != nullptr && all.size() < steps->children.size()) {
            all.push_back({plan() / all.size()});
        }
        return all;
    }

    [[nodiscard]] Cell cell(const Path& row, int column) const override {
        const auto written = std::ranges::find_if(
            stepKinds, [&](const StepKind& kind) { return session().find(row / kind.key) != nullptr; });
        const StepKind& kind = written != stepKinds.end() ? *written : stepKinds.front();
        const std::size_t place = positionOf(row.back()).value_or(0);
        Cell what = valueCell(session(), row / kind.key);
        const Path record{kind.section, what.editText.toStdString()};
        switch (column) {
        case Step:
            return {.text = QString("%1. %2").arg(place + 1).arg(ColonyTab::tr(kind.verb))};
        case What:
            what.text = labelAt(session(), record);
            return what;
        case Count:
            return &kind == stepKinds.data() ? valueCell(session(), row / "count") : Cell{};
        case NotBefore:
            return valueCell(session(), row / "at");
        case Paid:
            return paidCell(place);
        default:
            return {.text = valueCell(session(), record / "cost").text, .muted = true};
        }
    }

    bool type(const Path& row, int column, const QString& typed) override {
        return column == What && typed.trimmed().isEmpty() ? remove(row) : PathModel::type(row, column, typed);
    }

private:
    [[nodiscard]] Path plan() const { return {"colonies", study_.id, "plan"}; }

    [[nodiscard]] Cell paidCell(std::size_t place) const {
        // The plan's steps are paid in order, and before any of the governor's.
        const std::vector<ResultRow> paid = rowsOf(study_.replayed.result(), "decisions");
        if (place < paid.size()) {
            const double time = paid[place].number("time");
            return {.text = qt(clockText(time)), .number = time};
        }
        const bool known = study_.replayed.result() != nullptr && paid.size() < colony::Journal::most;
        return known ? Cell{.text = ColonyTab::tr("Never"), .number = INFINITY, .bold = true} : Cell{};
    }

    const ColonyStudy& study_;
};

class PlanTab : public ColonyTab {
public:
    explicit PlanTab(const ColonyStudy& study)
        : ColonyTab(study), model_(study),
          list_(new DragList(model_, [this](int from, int to) { return model_.move(from, to); })),
          choice_(new QComboBox), bar_(new QHBoxLayout) {
        list_->setObjectName("plan");
        list_->setAccessibleName(tr("Plan"));
        model_.refresh();
        for (int column = 0; const int letters : {15, 26, 8, 12, 10}) {
            list_->setColumnWidth(column++, fontMetrics().averageCharWidth() * letters);
        }
        choice_->setObjectName("newStep");
        choice_->setAccessibleName(tr("The step to add"));
        choice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choice_->setMinimumContentsLength(24);
        makeSearchable(*choice_);
        bar_->addWidget(choice_);
        add_ = button(tr("Add"), [this] { addChosen(); });
        add_->setToolTip(tr("After the current step"));
        bar_->addStretch();
        needRow_ = {button(tr("Up"), [this] { list_->shift(-1); }), button(tr("Down"), [this] { list_->shift(1); }),
                    button(tr("Remove"), [this] { model_.remove(model_.pathAt(list_->currentIndex())); })};
        connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] { enableButtons(); });
        connect(choice_, &QComboBox::editTextChanged, this, [this] { enableButtons(); });

        auto* page = new QVBoxLayout(this);
        page->addLayout(bar_);
        page->addWidget(list_, 1);
        page->addWidget(plainLabel(tr("Each step waits for the one before, and for its whole cost. Drag a row, or "
                                      "press Ctrl+Up or Ctrl+Down."),
                                   true));
    }

protected:
    void refresh() override {
        model_.refresh();
        QList<std::pair<QString, QString>> steps;
        for (const StepKind& kind : stepKinds) {
            const Value* section = study().session.find({kind.section});
            for (const std::string& id : section != nullptr ? section->childSteps() : std::vector<std::string>{}) {
                steps.emplace_back(tr(kind.verb) + ' ' + labelAt(study().session, {kind.section, id}),
                                   QString("{%1: %2}").arg(kind.key, qt(yamlOfText(id))));
            }
        }
        if (std::exchange(offered_, steps) != steps) {
            choice_->clear();
            for (const auto& [text, yaml] : steps) {
                choice_->addItem(text, yaml);
            }
        }
        enableButtons();
    }

private:
    QPushButton* button(const QString& text, const std::function<void()>& action) {
        auto* made = new QPushButton(text);
        connect(made, &QPushButton::clicked, this, action);
        bar_->addWidget(made);
        return made;
    }

    /// -1 while the text is half typed.
    [[nodiscard]] int chosen() const {
        const bool picked = choice_->itemText(choice_->currentIndex()) == choice_->currentText();
        return picked ? choice_->currentIndex() : choice_->findText(choice_->currentText(), Qt::MatchFixedString);
    }

    void addChosen() {
        const int position = list_->currentIndex().isValid() ? list_->currentIndex().row() + 1 : model_.rowCount();
        if (model_.add(position, choice_->itemData(chosen()).toString().toStdString())) {
            list_->setCurrentIndex(model_.index(position, PlanModel::What));
        }
    }

    void enableButtons() {
        add_->setEnabled(study().colony() != nullptr && chosen() >= 0);
        for (QPushButton* each : needRow_) {
            each->setEnabled(list_->currentIndex().isValid());
        }
    }

    PlanModel model_;
    DragList* list_;
    QComboBox* choice_;
    QHBoxLayout* bar_;
    QPushButton* add_ = nullptr;
    std::vector<QPushButton*> needRow_;
    QList<std::pair<QString, QString>> offered_;
};

} // namespace

ColonyTab* newPlanTab(const ColonyStudy& study) {
    return new PlanTab(study);
}

} // namespace steelyard::widgets
