#include "widgets/colony/colony_view.h"

#include "core/support/numbers.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>
#include <QSpinBox>
#include <QTreeView>

namespace steelyard::widgets {
namespace {

/// The stocks at the playhead, in the order of their categories.
class StocksModel : public PathModel {
public:
    StocksModel(PackSession& session, const ColonyPlayer& player) : PathModel(session), player_(player) {}

protected:
    [[nodiscard]] std::vector<Heading> headings() const override {
        return {{ColonyView::tr("Resource")}, {ColonyView::tr("Stock"), {}, true}, {ColonyView::tr("Of cap")}};
    }

    [[nodiscard]] std::vector<Row> rows() const override {
        std::vector<Row> all;
        for (const ColonyPlayer::Stock& stock : player_.moment().stocks) {
            all.push_back({{"resources", stock.id}});
        }
        std::ranges::stable_sort(
            all, {}, [&](const Row& row) { return static_cast<unsigned>(resourceAt(row.path).category.index); });
        return all;
    }

    [[nodiscard]] Cell cell(const Path& row, int column) const override {
        const auto& stocks = player_.moment().stocks;
        const auto stock = std::ranges::find(stocks, row.back(), &ColonyPlayer::Stock::id);
        if (stock == stocks.end()) {
            return {};
        }
        const colony::Resource resource = resourceAt(row);
        const QColor color(resource.category ? qt(session().content().colony.categories[resource.category].color)
                                             : QString());
        if (column == 0) {
            return {.text = qt(resource.label()), .swatch = color};
        }
        const QString amount = qt(exactText(stock->amount));
        const QString tip = stock->cap ? ColonyView::tr("%1 of %2").arg(amount, qt(exactText(*stock->cap))) : amount;
        if (column == 1) {
            return {.text = qt(roundedText(stock->amount)), .tip = tip, .number = stock->amount};
        }
        return stock->cap > 0 ? Cell{.tip = tip, .bar = stock->amount / *stock->cap, .swatch = color} : Cell{};
    }

private:
    [[nodiscard]] colony::Resource resourceAt(const Path& row) const {
        const auto& resources = session().content().colony.resources;
        const auto found = resources.find(row.back());
        return found ? resources[found] : colony::Resource{};
    }

    const ColonyPlayer& player_;
};

} // namespace

ColonyView::ColonyView(PackSession& session)
    : View(session, tr("Colony"), tr("Every edit plays the whole run again")), run_(session, this),
      stocks_(std::make_unique<StocksModel>(session, player_)), colony_(new RecordPicker(session, "colonies")),
      seed_(new QSpinBox), scrubber_(new QSlider(Qt::Horizontal)), clock_(new QLabel), state_(plainLabel()),
      findings_(plainLabel()), chartGrid_(new QGridLayout) {
    colony_->setMinimumContentsLength(16);
    seed_->setRange(0, 99999);
    seed_->setValue(1);
    ignoreStrayWheel(*seed_);
    addLabelled(controls(), tr("Colony"), colony_);
    addLabelled(controls(), tr("Seed"), seed_);
    addTransport();

    auto* charts = new QWidget;
    charts->setLayout(chartGrid_);
    chartGrid_->setContentsMargins({});
    auto* scroll = new QScrollArea;
    scroll->setWidget(charts);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);

    auto* stocks = new QTreeView;
    present(*stocks, *stocks_);
    stocks_->refresh();
    const int letter = fontMetrics().averageCharWidth();
    stocks->setAccessibleName(tr("Stocks"));
    stocks->setRootIsDecorated(false);
    stocks->setFixedWidth(letter * 38);
    stocks->setColumnWidth(0, letter * 17);
    stocks->setColumnWidth(1, letter * 10);
    stocks->setColumnWidth(2, letter * 7);
    followCursor(*stocks, *stocks_);
    state_->setObjectName("state");
    state_->setFixedWidth(letter * 38);
    state_->setFixedHeight(3 * fontMetrics().lineSpacing());
    state_->setAlignment(Qt::AlignTop);

    auto* page = new QGridLayout;
    page->addWidget(scroll, 0, 0, 2, 1);
    page->addWidget(state_, 0, 1);
    page->addWidget(stocks, 1, 1);
    findings_->setObjectName("findings");
    body().addLayout(page, 1);
    body().addWidget(findings_);

    connect(colony_, &RecordPicker::chosen, this, [this] {
        player_.seek(0);
        refresh();
        Q_EMIT selected({"colonies", colony_->chosenId()});
    });
    connect(seed_, &QSpinBox::valueChanged, this, &ColonyView::refresh);
    connect(&run_, &AnalysisRunner::finished, this, &ColonyView::showRun);
    connect(&player_, &ColonyPlayer::changed, this, &ColonyView::showMoment);
}

void ColonyView::addTransport() {
    play_ = addButton(tr("Run"), [this] { player_.isPlaying() ? player_.pause() : player_.play(); });
    step_ = addButton(tr("Step"), [this] {
        player_.pause();
        player_.step();
    });
    play_->setObjectName("play");
    step_->setObjectName("step");
    step_->setIcon(icon("step"));
    step_->setAutoRepeat(true);
    step_->setToolTip(tr("Play one tick"));

    auto* speed = new QComboBox;
    for (const int factor : {1, 10, 60, 300, 1800}) {
        speed->addItem(QString("%1×").arg(factor), factor);
    }
    speed->setAccessibleName(tr("Speed"));
    ignoreStrayWheel(*speed);
    connect(speed, &QComboBox::currentIndexChanged, this,
            [this, speed] { player_.setSpeed(speed->currentData().toDouble()); });
    speed->setCurrentIndex(2);
    scrubber_->setAccessibleName(tr("Tick"));
    ignoreStrayWheel(*scrubber_);
    connect(scrubber_, &QSlider::valueChanged, &player_, &ColonyPlayer::seek);
    clock_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    clock_->setMinimumWidth(fontMetrics().horizontalAdvance("0:00:00"));
    controls().addWidget(speed);
    controls().addWidget(scrubber_, 1);
    controls().addWidget(clock_);
}

void ColonyView::reveal(const Path& path) {
    colony_->refresh();
    colony_->choose(path[1]);
}

void ColonyView::refresh() {
    const std::string before = colony_->chosenId();
    colony_->refresh();
    const std::string id = colony_->chosenId();
    player_.load(session().pack()->errors().empty() ? session().pack() : nullptr, id, seed_->value());
    if (id.empty()) {
        run_.clear();
        notice().say(
            tr("There are no colonies yet. Add resources, facilities and a colony under Colony tables, at the left."));
        return;
    }
    if (charts_.empty() || id != before) {
        Q_EMIT selected({"colonies", id});
    }
    run_.run("colony", {{"colony", id}, {"seed", std::to_string(seed_->value())}});
}

void ColonyView::hideEvent(QHideEvent* /*event*/) {
    player_.pause();
}

void ColonyView::showRun() {
    notice().say(run_.failure(), true);
    std::vector<std::string> ids;
    QStringList sentences;
    if (const Result* result = run_.result()) {
        std::ranges::transform(result->findings, std::back_inserter(sentences), shown);
        for (const Chart& chart : result->charts) {
            if (chart.id.starts_with("stocks.") || chart.id == "population") {
                ids.push_back(chart.id);
            }
        }
    }
    findings_->setText(sentences.join(' '));
    while (charts_.size() > ids.size()) {
        delete charts_.back();
        charts_.pop_back();
    }
    for (std::size_t index = 0; index < ids.size(); ++index) {
        if (index == charts_.size()) {
            charts_.push_back(new ChartWidget);
            charts_.back()->setMinimumHeight(170);
        }
        // An odd one out takes the whole of the last row.
        const auto place = static_cast<int>(index);
        chartGrid_->removeWidget(charts_[index]);
        chartGrid_->addWidget(charts_[index], place / 2, place % 2, 1, index + 1 == ids.size() ? 2 - place % 2 : 1);
        charts_[index]->setObjectName(qt(ids[index]));
        // The axes speak for themselves, and small charts need the room.
        Chart chart = run_.chart(ids[index]);
        chart.x.label = chart.y.label = {};
        charts_[index]->setChart(std::move(chart));
    }
    showMoment();
}

void ColonyView::showMoment() {
    const ColonyPlayer::Moment& now = player_.moment();
    play_->setText(player_.isPlaying() ? tr("Pause") : tr("Run"));
    play_->setIcon(icon(player_.isPlaying() ? "pause" : "play"));
    play_->setEnabled(player_.length() > 0);
    step_->setEnabled(now.tick < player_.length());
    if (!scrubber_->isSliderDown()) {
        const QSignalBlocker quiet(scrubber_);
        scrubber_->setRange(
            0, static_cast<int>(std::min<std::int64_t>(player_.length(), std::numeric_limits<int>::max())));
        scrubber_->setPageStep(std::max(1, scrubber_->maximum() / 20));
        scrubber_->setValue(static_cast<int>(now.tick));
    }
    clock_->setText(qt(clockText(now.time)));
    QStringList lines{tr("Tick %1 of %2").arg(now.tick).arg(player_.length()),
                      (now.starved ? tr("%1 people, starving") : tr("%1 people")).arg(now.population),
                      shown(listOf(now.events))};
    state_->setText(player_.length() > 0 ? lines.join('\n') : QString());
    stocks_->refresh();
    for (ChartWidget* chart : charts_) {
        chart->setPlayhead(now.time);
    }
}

} // namespace steelyard::widgets
