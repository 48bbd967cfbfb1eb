#include "widgets/loot/loot_preview.h"

#include "core/analysis/equipment/item_question.h"
#include "core/equipment/roller.h"
#include "core/support/numbers.h"
#include "widgets/controls.h"
#include "widgets/loot/item_card.h"
#include "widgets/text.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>

namespace steelyard::widgets {
namespace {

constexpr int cardCount = 12;
/// Where the search for matches gives up.
constexpr int mostRolls = 1'000'000;

} // namespace

struct LootPreview::Haul {
    std::vector<ShownItem> items;
    int rolled = 0;
    bool hasConditions = false;
};

LootPreview::LootPreview(const PackSession& session)
    : session_(session), onlyMatches_(new QCheckBox(tr("Only matches"))), tally_(plainLabel({}, true)),
      grid_(new QGridLayout) {
    auto* again = new QPushButton(tr("Re-roll"));
    tally_->setObjectName("tally");
    auto* top = new QHBoxLayout;
    top->setSpacing(10);
    top->addWidget(again);
    top->addWidget(onlyMatches_);
    top->addWidget(tally_, 1);

    auto* shelf = new QWidget;
    auto* column = new QVBoxLayout(shelf);
    column->setContentsMargins(0, 0, 4, 0);
    column->addLayout(grid_);
    column->addStretch(1);
    grid_->setHorizontalSpacing(6);
    grid_->setVerticalSpacing(0);
    while (cards_.size() < cardCount) {
        cards_.push_back(new ItemCard);
        cards_.back()->setParent(shelf);
        cards_.back()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        cards_.back()->hide();
    }
    auto* scroll = new QScrollArea;
    scroll->setWidget(shelf);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->setSpacing(2);
    page->addLayout(top);
    page->addWidget(scroll, 1);

    connect(again, &QPushButton::clicked, this, [this] {
        ++seed_;
        roll(options_);
    });
    connect(onlyMatches_, &QCheckBox::toggled, this, [this] { roll(options_); });
}

void LootPreview::roll(const Options& options) {
    options_ = options;
    task_.start([this, pack = session_.pack(), options, seed = seed_,
                 onlyMatches = onlyMatches_->isChecked()](const std::stop_token& stop) -> BackgroundTask::Delivery {
        Haul haul;
        try {
            haul = pack->errors().empty() ? gather(pack->content().equipment, options, seed, onlyMatches, stop) : haul;
        } catch (const std::exception&) {
            // The odds of the same question fail alike, and say why.
            haul = {};
        }
        return [this, haul] { showHaul(haul); };
    });
}

LootPreview::Haul LootPreview::gather(const equipment::Content& content, const Options& options, std::uint64_t seed,
                                      bool onlyMatches, const std::stop_token& stop) {
    const equipment::ItemQuestion question = equipment::readItemQuestion(content, options);
    const equipment::Roller roller(content, sourceOf(content, question.request));
    const equipment::ItemCodec codec(content);
    Haul haul{.hasConditions = !question.conditions.empty()};
    Random random(seed, 0);
    equipment::ItemBatch batch;
    while (haul.items.size() < cardCount && haul.rolled < mostRolls && !stop.stop_requested()) {
        roller.roll(random, 250, batch);
        roller.forEachItem(batch, [&](const equipment::Item& item) {
            if (haul.items.size() == cardCount) {
                return;
            }
            ++haul.rolled;
            if (const bool holds = question.conditions.holdFor(content, item); holds || !onlyMatches) {
                haul.items.emplace_back(shownItem(content, codec, item)).matches = holds && haul.hasConditions;
            }
        });
    }
    return haul;
}

void LootPreview::showHaul(const Haul& haul) {
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        if (index < haul.items.size()) {
            cards_[index]->setItem(haul.items[index]);
        }
        cards_[index]->setVisible(index < haul.items.size());
    }
    onlyMatches_->setEnabled(haul.hasConditions);
    const auto matches = std::ranges::count(haul.items, true, &ShownItem::matches);
    tally_->setText(haul.hasConditions
                        ? tr("Matches among %1 rolled items: %2").arg(qt(roundedText(haul.rolled))).arg(matches)
                        : QString());
}

void LootPreview::resizeEvent(QResizeEvent* /*event*/) {
    int columns = std::clamp(width() / (fontMetrics().averageCharWidth() * 42), 1, cardCount);
    while (cardCount % columns != 0) {
        --columns;
    }
    if (std::exchange(columns_, columns) == columns) {
        return;
    }
    for (int index = 0; ItemCard * card : cards_) {
        grid_->removeWidget(card);
        grid_->addWidget(card, index / columns, index % columns);
        grid_->setColumnStretch(index, index < columns ? 1 : 0);
        ++index;
    }
}

} // namespace steelyard::widgets
