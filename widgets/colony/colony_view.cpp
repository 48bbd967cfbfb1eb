#include "widgets/colony/colony_view.h"

#include "core/support/numbers.h"
#include "widgets/colony/answer_tabs.h"
#include "widgets/colony/editing_tabs.h"
#include "widgets/models/path_model.h"
#include "widgets/text.h"
#include "widgets/theme.h"
#include "widgets/views/new_menu.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTabWidget>

namespace steelyard::widgets {

ColonyView::ColonyView(PackSession& session)
    : View(session, tr("Colony"), tr("Every edit plays the whole run again, over a dashed ghost of the saved one")),
      study_(session, this), colony_(new RecordPicker(session, "colonies")), scrubber_(new QSlider(Qt::Horizontal)),
      clock_(new QLabel), odds_(plainLabel()), findings_(plainLabel()) {
    colony_->setMinimumContentsLength(16);
    addLabelled(controls(), tr("Colony"), colony_);
    const auto giveCopy = [this](const Path& record) {
        if (record.startsWith({"facilities"}) && !study_.id.empty()) {
            this->session().setValue({"colonies", study_.id, "facilities", record.back()}, "1");
            findChild<QTabWidget*>()->setCurrentWidget(findChild<QWidget*>("recipes")->parentWidget());
        }
    };
    controls().addWidget(newRecordMenu(
        *this, session, {{tr("Colony…"), "colonies"}, {tr("Resource…"), "resources"}, {tr("Facility…"), "facilities"}},
        giveCopy));
    addTransport();
    addRuns();
    findings_->setObjectName("findings");
    findings_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    findings_->setAlignment(Qt::AlignTop);
    // The tabs should not jump as a sentence comes and goes.
    findings_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    body().addWidget(findings_);
    addTabs();

    connect(colony_, &RecordPicker::chosen, this, [this] {
        player_.seek(0);
        refresh();
    });
    connect(&study_.replayed, &AnalysisRunner::finished, this, &ColonyView::showRun);
    connect(&study_.many, &AnalysisRunner::finished, this, &ColonyView::showOdds);
    connect(&study_.many, &AnalysisRunner::progressed, this, [this](double share) {
        if (study_.many.isBusy() && study_.many.result() == nullptr) {
            odds_->setText(tr("Playing the runs: %1%").arg(static_cast<int>(share * 100)));
        }
    });
    connect(&player_, &ColonyPlayer::changed, this, &ColonyView::showMoment);
}

ColonyView::~ColonyView() {
    // The tabs refer to the study and the player.
    delete findChild<QTabWidget*>();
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

void ColonyView::addRuns() {
    auto* row = new QHBoxLayout;
    row->setSpacing(5);
    const auto addNumber = [&](const QString& caption, const char* name, int least, int most, int value) {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setRange(least, most);
        box->setValue(value);
        box->setKeyboardTracking(false);
        ignoreStrayWheel(*box);
        addLabelled(*row, caption, box);
        return box;
    };
    constexpr int mostRuns = 100'000;
    seed_ = addNumber(tr("Seed"), "seed", 0, 99999, 1);
    run_ = addNumber(tr("Replay"), "run", 1, mostRuns, 1);
    run_->setToolTip(tr("The number of the run that is played and explained"));
    runs_ = addNumber(tr("Runs"), "runs", 2, mostRuns, 100);
    runs_->setSingleStep(100);
    bands_ = new QCheckBox(tr("Bands"));
    bands_->setToolTip(tr("Chart the median and the middle 90% of the runs, in place of the one that is replayed"));
    worst_ = new QPushButton(tr("Replay Worst"));
    odds_->setObjectName("odds");
    row->addWidget(bands_);
    row->addWidget(worst_);
    row->addSpacing(4);
    row->addWidget(odds_, 1);
    body().addLayout(row);

    connect(seed_, &QSpinBox::valueChanged, this, &ColonyView::refresh);
    connect(run_, &QSpinBox::valueChanged, this, &ColonyView::replay);
    connect(runs_, &QSpinBox::valueChanged, this, [this] {
        bands_->setChecked(true);
        study_.many.clear();
        askMany();
    });
    connect(bands_, &QCheckBox::toggled, this, [this](bool checked) {
        study_.bands = checked;
        updateTabs();
    });
    connect(worst_, &QPushButton::clicked, this, [this] {
        bands_->setChecked(false);
        run_->setValue(static_cast<int>(study_.many.result()->number("worst.run")));
    });
}

void ColonyView::addTabs() {
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    const auto add = [&](const QString& title, ColonyTab* tab) {
        tab->layout()->setContentsMargins(0, 6, 0, 0);
        tabs->addTab(tab, title);
        tabs_.push_back(tab);
    };
    add(tr("Timeline"), newTimelineTab(study_, player_));
    add(tr("Flows"), newFlowsTab(study_, [this](const Path& record) { Q_EMIT selected(record); }));
    add(tr("Use"), newUseTab(study_));
    add(tr("Recipes"), newRecipesTab(study_));
    add(tr("Priorities"), newPrioritiesTab(study_));
    add(tr("Plan"), newPlanTab(study_));
    body().addWidget(tabs, 1);
    for (QAbstractItemView* list : tabs->findChildren<QAbstractItemView*>()) {
        if (auto* model = qobject_cast<PathModel*>(list->model())) {
            followCursor(*list, *model);
        }
    }
}

void ColonyView::reveal(const Path& path) {
    if (path.size() >= 2 && path.startsWith({"colonies"})) {
        colony_->refresh();
        colony_->choose(path[1]);
    }
}

void ColonyView::refresh() {
    colony_->refresh();
    if (std::exchange(study_.id, colony_->chosenId()) != study_.id) {
        study_.replayed.clear();
        if (!study_.id.empty()) {
            Q_EMIT selected({"colonies", study_.id});
        }
    }
    manyAreStale_ = true;
    if (study_.many.isBusy()) {
        study_.many.clear();
    }
    replay();
    updateTabs();
}

void ColonyView::replay() {
    player_.load(session().pack()->errors().empty() ? session().pack() : nullptr, study_.id, seed_->value(),
                 run_->value());
    if (study_.id.empty()) {
        study_.replayed.clear();
        notice().say(
            tr("There are no colonies yet. With New, above, add a colony, then its resources and facilities."));
        return;
    }
    study_.replayed.run(
        "colony",
        {{"colony", study_.id}, {"seed", std::to_string(seed_->value())}, {"run", std::to_string(run_->value())}});
}

void ColonyView::askMany() {
    manyAreStale_ = false;
    study_.many.run(
        "colony",
        {{"colony", study_.id}, {"seed", std::to_string(seed_->value())}, {"runs", std::to_string(runs_->value())}});
    worst_->setEnabled(false);
    odds_->setEnabled(false);
}

void ColonyView::hideEvent(QHideEvent* /*event*/) {
    player_.pause();
}

void ColonyView::showRun() {
    const Result* result = study_.replayed.result();
    const bool random = result != nullptr && result->method == Method::Sampled;
    if (result != nullptr && study_.colony() != nullptr && study_.facilities().empty()) {
        notice().say(tr("This colony has no facilities yet. Add resources and facilities with New, above, or give it "
                        "copies under Facilities in the inspector."));
    } else {
        notice().say(study_.replayed.failure(), true);
    }
    QStringList sentences;
    if (result != nullptr) {
        std::ranges::transform(result->findings, std::back_inserter(sentences), shown);
    }
    findings_->setText(random ? tr("Run %1: %2").arg(run_->value()).arg(sentences.join(' ')) : sentences.join(' '));
    runs_->setEnabled(random);
    bands_->setEnabled(random);
    run_->setEnabled(random || result == nullptr);
    // The one run comes first, so that an edit shows at once.
    if (!random) {
        manyAreStale_ = true;
        study_.many.clear();
    } else if (manyAreStale_) {
        askMany();
    }
    updateTabs();
}

void ColonyView::showOdds() {
    const Result* many = study_.many.result();
    const Result* one = study_.replayed.result();
    QString text = many != nullptr ? shown(many->findings.front()) : study_.many.failure();
    if (const Result* saved = study_.many.savedResult(); saved != nullptr && many != nullptr) {
        text += ' ' + tr("When saved: %1.").arg(qt(percentText(saved->number("starved.chance"))));
    } else if (one != nullptr && one->method == Method::Exact) {
        text = tr("With no random event, every run is the same.");
    }
    odds_->setText(text);
    odds_->setEnabled(true);
    worst_->setEnabled(many != nullptr);
    if (study_.bands) {
        updateTabs();
    }
}

void ColonyView::updateTabs() {
    std::ranges::for_each(tabs_, &ColonyTab::catchUp);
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
}

} // namespace steelyard::widgets
