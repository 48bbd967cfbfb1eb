#include "widgets/studies/changes_view.h"

#include "core/analysis/compare/comparison.h"
#include "core/analysis/compare/revision.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/studies/cards.h"
#include "widgets/studies/job_bar.h"
#include "widgets/studies/study_actions.h"
#include "widgets/text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace steelyard::widgets {
namespace {

Card* chapterCard(const Chapter& chapter, const QString& title) {
    auto* card = new Card;
    card->setHeading(title, chapter.mark);
    for (const Remark& remark : chapter.remarks) {
        card->body().addWidget(remarkLabel(shown(remark.text), remark.mark));
    }
    auto* parts = new QHBoxLayout;
    card->body().addLayout(parts);
    for (const Table& table : chapter.tables) {
        if (!table.rows.empty()) {
            auto* column = new QVBoxLayout;
            column->addWidget(plainLabel(shown(table.title), true));
            column->addWidget(smallTable(table, 10));
            column->addStretch();
            parts->addLayout(column, 1);
        }
    }
    for (const Chart& chart : chapter.charts) {
        auto* picture = new ChartWidget;
        picture->setObjectName("chart");
        const int bars = chart.sideways ? static_cast<int>(chart.x.categories.size()) : 0;
        picture->setMinimumHeight(card->fontMetrics().height() * std::max(16, bars + 8));
        picture->setChart(chart);
        parts->addWidget(picture, 1);
    }
    return card;
}

} // namespace

ChangesView::ChangesView(PackSession& session)
    : View(session, tr("My changes"), tr("What did my changes do? The values that differ, and the answers that moved")),
      against_(new QComboBox), job_(new JobBar([this](const QString& why) { showNothing(why, true); })),
      grid_(new CardGrid(0)) {
    against_->setObjectName("against");
    against_->setEditable(true);
    against_->setInsertPolicy(QComboBox::InsertAtBottom);
    against_->setCompleter(nullptr);
    against_->addItems({tr("The saved pack"), "HEAD", "HEAD~1"});
    against_->setMinimumContentsLength(20);
    ignoreStrayWheel(*against_);
    // After the click, so that what is typed takes the place of the choice.
    const auto selectChoice = [this](const QWidget* /*old*/, const QWidget* focus) {
        if (focus == against_) {
            against_->lineEdit()->selectAll();
        }
    };
    connect(qApp, &QApplication::focusChanged, against_, selectChoice, Qt::QueuedConnection);
    addLabelled(controls(), tr("Compare with"), against_);
    controls().addWidget(plainLabel(tr("or type a git branch, tag or commit, and press Enter"), true), 1);
    export_ = addButton(tr("Export…"), [this] { exportArticle(this, Article(article_), "changes"); });
    connect(against_, &QComboBox::currentIndexChanged, this, &ChangesView::refresh);
    body().setSpacing(2);
    body().addWidget(job_);
    body().addWidget(grid_, 1);
}

void ChangesView::refresh() {
    const std::string revision =
        against_->currentIndex() > 0 ? against_->itemText(against_->currentIndex()).trimmed().toStdString() : "";
    if (!session().pack()->errors().empty()) {
        showNothing(tr("Mend the errors in the problems list to compare."), true);
        return;
    }
    if (revision.empty() && !session().isModified()) {
        showNothing(tr("There are no unsaved edits. Change a value, or compare with a git revision."), false);
        return;
    }
    showNothing(tr("Comparing…"), false);
    job_->start([this, revision, pack = session().pack(), saved = session().savedPack(),
                 location = session().location()](const Run& run) {
        const PackPtr before = revision.empty() ? saved : openRevision(location, revision);
        const Message name = revision.empty() ? Core::tr("the saved pack") : Message(revision);
        if (!before->errors().empty()) {
            throw Error(Core::tr("%1 has errors, so it cannot be compared: %2").arg(name, before->errors()[0].message));
        }
        const Message subtitle = Core::tr("From %1 to the pack as edited").arg(name);
        return
            [this, article = comparisonArticle(comparePacks(before, *pack, run), subtitle)] { showArticle(article); };
    });
}

void ChangesView::showArticle(const Article& article) {
    article_ = article;
    std::vector<Card*> cards{chapterCard(article.summary, shown(article.subtitle))};
    for (const Chapter& chapter : article.chapters) {
        cards.push_back(chapterCard(chapter, shown(chapter.title)));
    }
    grid_->setCards(std::move(cards));
    notice().say({});
    export_->setEnabled(true);
}

void ChangesView::showNothing(const QString& why, bool isError) {
    job_->cancel();
    grid_->setCards({});
    notice().say(why, isError);
    export_->setEnabled(false);
}

} // namespace steelyard::widgets
