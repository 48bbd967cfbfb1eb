#include "core/support/numbers.h"
#include "widgets/colony/editing_tabs.h"
#include "widgets/controls.h"
#include "widgets/models/path_model.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTableView>

#include <set>

namespace steelyard::widgets {
namespace {

/// A cell holds an input as `-6`, an output as `+10`, or both. The first column is the cycle.
class RecipesModel : public PathModel {
public:
    explicit RecipesModel(const ColonyStudy& study) : PathModel(study.session), study_(study) {}

    bool wholePack = false;

protected:
    [[nodiscard]] std::vector<Heading> headings() const override {
        constexpr int mostIfUnused = 20;
        const colony::Content& content = session().content().colony;
        resources_ = content.resources.ids();
        if (content.resources.size() > mostIfUnused) {
            std::set<Ref<colony::Resource>> used;
            for (const Row& row : rows()) {
                const colony::Facility& facility = content.facilities[content.facilities.find(row.path.back())];
                std::ranges::copy(std::views::keys(facility.inputs), std::inserter(used, used.end()));
                std::ranges::copy(std::views::keys(facility.outputs), std::inserter(used, used.end()));
            }
            std::erase_if(resources_,
                          [&](const std::string& id) { return !used.contains(content.resources.find(id)); });
        }
        sortByCategory(content, resources_);
        std::vector<Heading> all{{ColonyTab::tr("Cycle"), ColonyTab::tr("The seconds that a batch takes")}};
        for (const std::string& id : resources_) {
            all.push_back({labelAt(session(), {"resources", id})});
        }
        return all;
    }

    [[nodiscard]] std::vector<Row> rows() const override {
        if (wholePack) {
            std::vector<Row> all = recordRows("facilities");
            std::erase_if(all,
                          [&](const Row& row) { return !session().content().colony.facilities.find(row.path[1]); });
            return all;
        }
        std::vector<Row> own;
        for (const auto facility : study_.facilities()) {
            if (Path path{"facilities", session().content().colony.facilities[facility].id}; matchesFilter(path)) {
                own.push_back({std::move(path)});
            }
        }
        return own;
    }

    [[nodiscard]] Cell cell(const Path& row, int column) const override {
        if (column == 0 || column > std::ssize(resources_)) {
            Cell cycle = valueCell(session(), row / "cycle");
            cycle.centred = true;
            return cycle;
        }
        const Cell input = valueCell(session(), row / "inputs" / resources_[column - 1]);
        const Cell output = valueCell(session(), row / "outputs" / resources_[column - 1]);
        Cell both = input.muted ? output : input;
        both.editText =
            ((input.muted ? "" : '-' + input.editText) + (output.muted ? "" : " +" + output.editText)).trimmed();
        both.text = QString(both.editText).replace(QRegularExpression("^-"), "−");
        both.centred = true;
        both.bold = !output.muted;
        both.unsaved = input.unsaved || output.unsaved;
        both.faulty = input.faulty || output.faulty;
        return both;
    }

    bool type(const Path& row, int column, const QString& typed) override {
        if (column == 0) {
            return PathModel::type(row, column, typed);
        }
        const std::string resource = resources_[column - 1];
        const Cell before = cell(row, column);
        std::map<std::string, std::string> amounts{{"inputs", {}}, {"outputs", {}}};
        const QString spaced =
            QString(typed).replace("−", "-").replace(QRegularExpression("(?<![eE])([-+])\\s*"), " \\1");
        for (const QString& word : spaced.split(' ', Qt::SkipEmptyParts)) {
            const bool hasSign = word[0] == '-' || word[0] == '+';
            // With no sign, an amount stays on the side that it was.
            const bool isInput = hasSign ? word[0] == '-' : before.editText.startsWith('-');
            std::string& amount = amounts[isInput ? "inputs" : "outputs"];
            const bool twice = !amount.empty();
            amount = yamlOfTyped(word.mid(hasSign ? 1 : 0), *before.type);
            if (twice || !parseNumber(amount)) {
                Q_EMIT session().refused(ColonyTab::tr("type -6 for an input, +10 for an output, or both"));
                return false;
            }
        }
        const QString title = ColonyTab::tr("Set %1 in the recipe of %2").arg(qt(resource), qt(row.back()));
        return session().edit(title, [&](Draft& draft) {
            for (const auto& [side, amount] : amounts) {
                const Path path = row / side / resource;
                if (!amount.empty()) {
                    draft.set(path, amount);
                } else if (session().find(path) != nullptr) {
                    draft.remove(session().find(row / side)->children.size() == 1 ? row / side : path);
                }
            }
        });
    }

private:
    const ColonyStudy& study_;
    /// Of the columns after the first. The filter changes them, so they are settled with the headings.
    mutable std::vector<std::string> resources_;
};

class RecipesTab : public ColonyTab {
public:
    explicit RecipesTab(const ColonyStudy& study) : ColonyTab(study), model_(study), grid_(new QTableView) {
        present(*grid_, model_);
        grid_->setObjectName("recipes");
        grid_->setAccessibleName(tr("Recipes"));
        connect(&model_, &QAbstractItemModel::modelReset, this, [this] { fitColumns(); });
        connect(&model_, &QAbstractItemModel::headerDataChanged, this, [this](Qt::Orientation orientation) {
            if (orientation == Qt::Horizontal) {
                fitColumns();
            }
        });
        auto* wholePack = new QCheckBox(tr("Whole pack"));
        wholePack->setToolTip(tr("Also the facilities that this colony does not have or plan"));
        connect(wholePack, &QCheckBox::toggled, this, [this](bool checked) {
            model_.wholePack = checked;
            model_.refresh();
        });
        auto* top = new QHBoxLayout;
        top->addWidget(filterBox(model_, tr("Find a facility")));
        top->addWidget(wholePack);
        top->addWidget(plainLabel(tr("For one batch. Type -6 for an input, +10 for an output, or both."), true), 1);
        auto* page = new QVBoxLayout(this);
        page->addLayout(top);
        page->addWidget(grid_, 1);
    }

protected:
    void refresh() override { model_.refresh(); }

private:
    void fitColumns() {
        for (int column = 0; column < model_.columnCount(); ++column) {
            const QString name = model_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
            grid_->setColumnWidth(column, std::max(fontMetrics().horizontalAdvance(name) + 16, 62));
        }
    }

    RecipesModel model_;
    QTableView* grid_;
};

} // namespace

ColonyTab* newRecipesTab(const ColonyStudy& study) {
    return new RecipesTab(study);
}

} // namespace steelyard::widgets
