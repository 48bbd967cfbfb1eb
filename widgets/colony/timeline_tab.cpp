#include "core/support/numbers.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/colony/answer_tabs.h"
#include "widgets/colony/colony_player.h"
#include "widgets/controls.h"
#include "widgets/models/path_model.h"
#include "widgets/models/result_table_model.h"
#include "widgets/text.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QScrollArea>
#include <QSplitter>
#include <QTableView>
#include <QTreeView>

namespace steelyard::widgets {
namespace {

/// The stocks at the playhead, in the order of their categories.
class StocksModel : public PathModel {
public:
    StocksModel(PackSession& session, const ColonyPlayer& player) : PathModel(session), player_(player) {}

protected:
    [[nodiscard]] std::vector<Heading> headings() const override {
        return {{ColonyTab::tr("Resource")}, {ColonyTab::tr("Stock"), {}, true}, {ColonyTab::tr("Of cap")}};
    }

    [[nodiscard]] std::vector<Row> rows() const override {
        std::vector<std::string> ids;
        std::ranges::transform(player_.moment().stocks, std::back_inserter(ids), &ColonyPlayer::Stock::id);
        sortByCategory(session().content().colony, ids);
        std::vector<Row> all(ids.size());
        std::ranges::transform(ids, all.begin(), [](const std::string& id) { return Row{{"resources", id}}; });
        return all;
    }

    [[nodiscard]] Cell cell(const Path& row, int column) const override {
        const ColonyPlayer::Stock* stock = player_.moment().stock(row.back());
        if (stock == nullptr) {
            return {};
        }
        const QColor color = resourceColor(session().content().colony, stock->id);
        if (column == 0) {
            return {.text = labelAt(session(), row), .swatch = color};
        }
        const QString amount = qt(exactText(stock->amount));
        const QString tip = stock->cap ? ColonyTab::tr("%1 of %2").arg(amount, qt(exactText(*stock->cap))) : amount;
        if (column == 1) {
            return {.text = qt(roundedText(stock->amount)), .tip = tip, .number = stock->amount};
        }
        return stock->cap > 0 ? Cell{.tip = tip, .bar = stock->amount / *stock->cap, .swatch = color} : Cell{};
    }

private:
    const ColonyPlayer& player_;
};

class TimelineTab : public ColonyTab {
public:
    TimelineTab(const ColonyStudy& study, const ColonyPlayer& player)
        : ColonyTab(study), player_(player), stocks_(study.session, player), stockList_(new QTreeView),
          state_(plainLabel()), scroll_(new QScrollArea), grid_(new QGridLayout) {
        auto* charts = new QWidget;
        charts->setLayout(grid_);
        grid_->setContentsMargins({});
        scroll_->setWidget(charts);
        scroll_->setWidgetResizable(true);
        scroll_->setFrameShape(QFrame::NoFrame);

        const int letter = fontMetrics().averageCharWidth();
        present(*stockList_, stocks_);
        stocks_.refresh();
        stockList_->setObjectName("stocks");
        stockList_->setAccessibleName(tr("Stocks"));
        stockList_->setRootIsDecorated(false);
        for (int column = 0; const int letters : {22, 12, 7}) {
            stockList_->setColumnWidth(column++, letter * letters);
        }
        auto* ledger = new QTableView;
        present(*ledger, ledger_);
        showLedger();
        ledger->setObjectName("ledger");
        ledger->setAccessibleName(tr("Ledger"));
        ledger->horizontalHeader()->setDefaultSectionSize(letter * 13);
        ledger->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
        state_->setObjectName("state");
        state_->setFixedSize(letter * 48, 2 * fontMetrics().lineSpacing());
        state_->setAlignment(Qt::AlignTop);
        auto* side = new QSplitter(Qt::Vertical);
        side->setFixedWidth(letter * 48);
        side->addWidget(stockList_);
        side->addWidget(ledger);
        side->setSizes({520, 480});

        auto* page = new QGridLayout(this);
        page->addWidget(scroll_, 0, 0, 2, 1);
        page->addWidget(state_, 0, 1);
        page->addWidget(side, 1, 1);
        connect(&player, &ColonyPlayer::changed, this, [this] { showMoment(); });
        connect(stockList_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] { showLedger(); });
    }

protected:
    void refresh() override {
        const AnalysisRunner& runner = study().charted();
        std::vector<std::string> ids;
        const double startingHeads = study().colony() != nullptr ? study().colony()->population.start : 0;
        if (const Result* result = runner.result()) {
            for (const Chart& chart : result->charts) {
                if (chart.id.starts_with("stocks.") ||
                    (chart.id == "population" && result->number("population.end") + startingHeads > 0)) {
                    ids.push_back(chart.id);
                }
            }
        }
        while (charts_.size() > ids.size()) {
            delete charts_.back();
            charts_.pop_back();
        }
        for (std::size_t index = 0; index < ids.size(); ++index) {
            if (index == charts_.size()) {
                charts_.push_back(new ChartWidget);
                charts_.back()->setMinimumHeight(180);
            }
            Chart chart = runner.chart(ids[index]);
            // The axes speak for themselves, and small charts need the room.
            chart.x.label = chart.y.label = {};
            if (&runner == &study().many) {
                // Many runs pay at many times, so the marks are those of the run under the playhead.
                std::ranges::copy_if(study().replayed.chart(ids[index]).markers, std::back_inserter(chart.markers),
                                     [](const Marker& marker) { return marker.from == marker.to; });
            }
            charts_[index]->setObjectName(qt(ids[index]));
            charts_[index]->setChart(std::move(chart));
        }
        arrange();
        showMoment();
    }

    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    void arrange() {
        const int columns = scroll_->width() > fontMetrics().averageCharWidth() * 130 ? 2 : 1;
        for (int place = 0; ChartWidget * chart : charts_) {
            // An odd one out takes the whole of the last row.
            grid_->removeWidget(chart);
            grid_->addWidget(chart, place / columns, place % columns, 1,
                             chart == charts_.back() ? columns - place % columns : 1);
            ++place;
        }
    }

    void showMoment() {
        const ColonyPlayer::Moment& now = player_.moment();
        const QString people = (now.starved ? tr("population %1, starving") : tr("population %1")).arg(now.population);
        const QString first = tr("Tick %1 of %2: %3").arg(now.tick).arg(player_.length()).arg(people);
        state_->setText(player_.length() > 0 ? first + '\n' + shown(listOf(now.events)) : QString());
        stocks_.refresh();
        showLedger();
        for (ChartWidget* chart : charts_) {
            chart->setPlayhead(now.time);
        }
    }

    /// Of the current resource, or else of the first.
    void showLedger() {
        const QModelIndex current = stockList_->currentIndex();
        const Path resource = stocks_.pathAt(current.isValid() ? current : stocks_.index(0, 0));
        Table table{
            .columns = {{"party", Core::tr("Ledger")}, {"tick", Core::tr("This tick")}, {"total", Core::tr("So far")}}};
        if (const ColonyPlayer::Stock* stock = resource.empty() ? nullptr : player_.moment().stock(resource.back())) {
            table.columns[0].label = Core::tr("Ledger of %1").arg(labelAt(study().session, resource).toStdString());
            for (const ColonyPlayer::Booking& booking : stock->ledger) {
                const QString party = shown(booking.party);
                table.rows.push_back({(party.left(1).toUpper() + party.mid(1)).toStdString(),
                                      booking.lastTick != 0 ? Datum{booking.lastTick} : Datum{std::string()},
                                      booking.total});
            }
        }
        ledger_.setTable(std::move(table));
        Q_EMIT ledger_.headerDataChanged(Qt::Horizontal, 0, 0);
    }

    const ColonyPlayer& player_;
    StocksModel stocks_;
    ResultTableModel ledger_;
    QTreeView* stockList_;
    QLabel* state_;
    QScrollArea* scroll_;
    QGridLayout* grid_;
    std::vector<ChartWidget*> charts_;
};

} // namespace

ColonyTab* newTimelineTab(const ColonyStudy& study, const ColonyPlayer& player) {
    return new TimelineTab(study, player);
}

} // namespace steelyard::widgets
