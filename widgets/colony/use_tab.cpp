#include "core/support/numbers.h"
#include "widgets/charts/chart_colors.h"
#include "widgets/colony/answer_tabs.h"
#include "widgets/controls.h"
#include "widgets/models/cell_delegate.h"
#include "widgets/models/path_model.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QTreeView>

namespace steelyard::widgets {
namespace {

struct UsePart {
    /// As in the table `missed`; empty for the batches that ran.
    std::string_view reason;
    const char* name;
    std::size_t color;
};

constexpr std::array<UsePart, 5> useParts{{{"", QT_TRANSLATE_NOOP("ColonyTab", "Ran"), 2},
                                           {"input", QT_TRANSLATE_NOOP("ColonyTab", "Short of an input"), 1},
                                           {"workers", QT_TRANSLATE_NOOP("ColonyTab", "Short of workers"), 3},
                                           {"event", QT_TRANSLATE_NOOP("ColonyTab", "Slowed by an event"), 4},
                                           {"full", QT_TRANSLATE_NOOP("ColonyTab", "Store full"), 5}}};

class UseModel : public PathModel {
public:
    enum Column { Name, Copies, Ran, Bar, Reason };

    struct Use {
        double copies = 0;
        std::array<double, useParts.size()> shares{};
        std::optional<double> saved;
        QString reason;
        QStringList details;
    };

    using PathModel::PathModel;

    void read(const AnalysisRunner& runner) {
        uses_.clear();
        rows_.clear();
        for (const ResultRow& row : rowsOf(runner.result(), "facilities")) {
            if (std::holds_alternative<double>(row.at("use"))) {
                uses_[row.text("facility")] = {row.number("copies"), {row.number("use")}, {}, row.words("reason")};
                rows_.push_back({{"facilities", row.text("facility")}});
            }
        }
        for (const ResultRow& row : rowsOf(runner.savedResult(), "facilities")) {
            uses_[row.text("facility")].saved = row.number("use");
        }
        for (const ResultRow& row : rowsOf(runner.result(), "missed")) {
            const auto part = std::ranges::find(useParts, row.text("reason"), &UsePart::reason);
            const std::string cause = row.text("cause");
            const Path record{part->reason == "event" ? "events" : "resources", cause};
            Use& use = uses_[row.text("facility")];
            use.shares.at(part - useParts.begin()) += row.number("share");
            use.details << qt(percentText(row.number("share"))) + "  " + ColonyTab::tr(part->name) +
                               (cause.empty() ? "" : ": " + labelAt(session(), record));
        }
        refresh();
    }

    [[nodiscard]] Use useOf(const Path& row) const {
        const auto found = uses_.find(row.back());
        return found != uses_.end() ? found->second : Use{};
    }

protected:
    [[nodiscard]] std::vector<Heading> headings() const override {
        return {{ColonyTab::tr("Facility")},
                {ColonyTab::tr("Copies"), ColonyTab::tr("At the end"), true},
                {ColonyTab::tr("Use"), {}, true},
                {ColonyTab::tr("Batches run and missed")},
                {ColonyTab::tr("Main reason")}};
    }

    [[nodiscard]] std::vector<Row> rows() const override {
        std::vector<Row> found = rows_;
        std::erase_if(found, [&](const Row& row) { return !matchesFilter(row.path); });
        return found;
    }

    [[nodiscard]] Cell cell(const Path& row, int column) const override {
        const Use use = useOf(row);
        switch (column) {
        case Name:
            return {.text = labelAt(session(), row)};
        case Copies:
            return {.text = qt(roundedText(use.copies)), .number = use.copies};
        case Ran:
            return {.text = qt(percentText(use.shares[0])),
                    .tip = use.saved ? ColonyTab::tr("When saved: %1").arg(qt(percentText(*use.saved))) : QString(),
                    .number = use.shares[0]};
        default:
            return {.text = column == Reason ? use.reason : QString(), .tip = use.details.join('\n')};
        }
    }

private:
    IdMap<Use> uses_;
    std::vector<Row> rows_;
};

class UseBarDelegate : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        CellDelegate::paint(painter, option, index);
        const auto& model = *static_cast<const UseModel*>(index.model());
        const UseModel::Use use = model.useOf(model.pathAt(index));
        const QRectF track = QRectF(option.rect).adjusted(6, 4, -8, -4);
        double left = track.left();
        for (std::size_t part = 0; part < useParts.size(); ++part) {
            const double width = track.width() * use.shares.at(part);
            painter->fillRect(QRectF(left, track.top(), width, track.height()), paletteColor(useParts.at(part).color));
            left += width;
        }
        if (use.saved && *use.saved != use.shares[0]) {
            painter->fillRect(
                QRectF(track.left() + track.width() * *use.saved - 1, track.top() - 3, 2, track.height() + 6),
                option.palette.text());
        }
    }
};

class UseTab : public ColonyTab {
public:
    explicit UseTab(const ColonyStudy& study) : ColonyTab(study), model_(study.session), source_(plainLabel({}, true)) {
        auto* bars = new QTreeView;
        present(*bars, model_);
        model_.refresh();
        bars->setObjectName("use");
        bars->setAccessibleName(tr("Use"));
        bars->setRootIsDecorated(false);
        bars->setItemDelegateForColumn(UseModel::Bar, new UseBarDelegate(bars));
        for (int column = 0; const int letters : {24, 9, 10, 20, 27}) {
            bars->setColumnWidth(column++, fontMetrics().averageCharWidth() * letters);
        }
        bars->header()->setStretchLastSection(false);
        bars->header()->setSectionResizeMode(UseModel::Bar, QHeaderView::Stretch);

        auto* top = new QHBoxLayout;
        top->addWidget(filterBox(model_, tr("Find a facility")));
        top->addWidget(source_, 1);
        auto* legend = new QHBoxLayout;
        legend->addStretch();
        for (const UsePart& part : useParts) {
            auto* swatch = new QLabel;
            followTheme(*swatch,
                        [swatch, part] { swatch->setPixmap(swatchIcon(paletteColor(part.color)).pixmap(14)); });
            legend->addWidget(swatch);
            legend->addWidget(new QLabel(tr(part.name)));
            legend->addSpacing(10);
        }
        legend->addStretch();
        auto* page = new QVBoxLayout(this);
        page->addLayout(top);
        page->addWidget(bars, 1);
        page->addLayout(legend);
    }

protected:
    void refresh() override {
        const AnalysisRunner& runner = study().charted();
        model_.read(runner);
        source_->setText((&runner == &study().many ? tr("The mean of all runs.") : tr("Over the whole run.")) + ' ' +
                         (runner.savedResult() != nullptr ? tr("A line marks the use when saved.") : QString()));
    }

private:
    UseModel model_;
    QLabel* source_;
};

} // namespace

ColonyTab* newUseTab(const ColonyStudy& study) {
    return new UseTab(study);
}

} // namespace steelyard::widgets
