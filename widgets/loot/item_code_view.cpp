#include "widgets/loot/item_code_view.h"

#include "core/equipment/share_code.h"
#include "widgets/loot/item_card.h"
#include "widgets/text.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QLineEdit>
#include <QScrollArea>

namespace steelyard::widgets {

struct ItemCodeView::Reading {
    std::optional<ShownItem> item;
    std::vector<Message> notes;
    Message fault;
};

ItemCodeView::ItemCodeView(PackSession& session)
    : View(session, tr("Item codes"), tr("Paste a share code, and see the item that it holds")), code_(new QLineEdit),
      card_(new ItemCard), notes_(plainLabel()) {
    code_->setObjectName("code");
    code_->setPlaceholderText(tr("A code, or a whole message that has one"));
    code_->setClearButtonEnabled(true);
    addLabelled(controls(), tr("Code"), code_);
    addButton(tr("Paste"), [this] { code_->setText(QApplication::clipboard()->text()); });
    setFocusProxy(code_);

    card_->setFixedWidth(fontMetrics().averageCharWidth() * 54);
    notes_->setObjectName("notes");
    notes_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    notes_->setAlignment(Qt::AlignTop);
    notes_->setMargin(8);
    auto* shelf = new QWidget;
    auto* row = new QHBoxLayout;
    row->addWidget(card_);
    row->addWidget(notes_, 1);
    auto* column = new QVBoxLayout(shelf);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addStretch(1);
    card_->hide();
    auto* scroll = new QScrollArea;
    scroll->setWidget(shelf);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setAccessibleName(tr("The item"));
    body().addWidget(scroll, 1);

    connect(code_, &QLineEdit::textChanged, this, &ItemCodeView::refresh);
}

std::optional<Question> ItemCodeView::question() const {
    return readCode_.isEmpty() ? std::nullopt : std::optional(Question{"decode", {{"code", readCode_.toStdString()}}});
}

void ItemCodeView::takeOver(View& old) {
    code_->setText(static_cast<ItemCodeView&>(old).code_->text());
}

void ItemCodeView::refresh() {
    if (code_->text().trimmed().isEmpty()) {
        task_.cancel();
        showReading({});
        notice().say(tr("Codes come from the game, from “Copy code” on a card under Item odds, and from the files of "
                        "the command roll."));
        return;
    }
    task_.start([this, pack = session().pack(),
                 text = code_->text().toStdString()](const std::stop_token& /*stop*/) -> BackgroundTask::Delivery {
        return [this, reading = read(*pack, text)] { showReading(reading); };
    });
}

ItemCodeView::Reading ItemCodeView::read(const Pack& pack, const std::string& text) {
    if (!pack.errors().empty()) {
        return {.fault = Core::tr("the pack has errors; mend them to read a code")};
    }
    try {
        const equipment::Content& content = pack.content().equipment;
        const equipment::ItemCodec codec(content);
        const std::string bytes = equipment::bytesOfShareCode(text);
        const equipment::Item item = codec.decode(bytes);
        Reading reading{shownItem(content, codec, item), legacyNotes(content, item)};
        reading.notes.insert(reading.notes.begin(), Core::tr("In a save, this item takes %1 bytes.").arg(bytes.size()));
        return reading;
    } catch (const Error& error) {
        return {.fault = error.message()};
    }
}

void ItemCodeView::showReading(const Reading& reading) {
    notice().say(sentence(shown(reading.fault)), true);
    readCode_ = reading.item ? reading.item->code : QString();
    if (reading.item) {
        card_->setItem(*reading.item);
    }
    card_->setVisible(reading.item.has_value());
    QStringList lines;
    std::ranges::transform(reading.notes, std::back_inserter(lines), shown);
    notes_->setText(lines.join('\n'));
}

} // namespace steelyard::widgets
