#include "widgets/models/cell_editor.h"

#include "core/support/ids.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QListView>
#include <QStringListModel>

namespace steelyard::widgets {

CellEditor::CellEditor(QWidget* parent, Offer offer) : QLineEdit(parent), offer_(std::move(offer)) {
    setMaxLength(std::numeric_limits<int>::max());
    if (!offer_.choices) {
        return;
    }
    // The arrow must leave room for the text, however narrow the column is.
    setMinimumWidth(fontMetrics().averageCharWidth() * 20);
    lines_ = new QStringListModel(this);
    list_ = new QListView(parent->window());
    list_->hide();
    list_->setModel(lines_);
    list_->setStyleSheet("QListView { border: 1px solid palette(link); }");
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setUniformItemSizes(true);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setAccessibleName(tr("Choices"));
    QAction* open = addAction(icon("down"), TrailingPosition);
    open->setText(tr("Show the Choices"));
    connect(open, &QAction::triggered, this, [this] { suggest(true); });
    connect(this, &QLineEdit::textEdited, this, [this] { suggest(false); });
    connect(list_, &QListView::clicked, this, [this](const QModelIndex& line) {
        if (take(line.row())) {
            Q_EMIT picked();
        }
    });
}

void CellEditor::showEvent(QShowEvent* event) {
    QLineEdit::showEvent(event);
    // The last filter is asked first, and the delegate has put in its own by now.
    installEventFilter(this);
}

CellEditor::~CellEditor() {
    removeEventFilter(this);
    delete list_;
}

qsizetype CellEditor::itemStart() const {
    return offer_.itemEnding ? text().lastIndexOf(',') + 1 : 0;
}

void CellEditor::suggest(bool everything) {
    target_ = {};
    const QString typed = everything ? QString() : text().mid(itemStart()).trimmed();
    const auto labelOf = [this](const QString& choice) { return offer_.label ? offer_.label(choice) : choice; };
    matches_ = offer_.choices(everything ? text() : typed);
    matches_.removeIf([&](const QString& choice) {
        return !choice.contains(typed, Qt::CaseInsensitive) && !labelOf(choice).contains(typed, Qt::CaseInsensitive);
    });
    const auto isExact = [&](const QString& choice) { return choice.compare(typed, Qt::CaseInsensitive) == 0; };
    std::ranges::stable_partition(matches_,
                                  [&](auto& choice) { return choice.startsWith(typed, Qt::CaseInsensitive); });
    std::ranges::stable_partition(matches_, isExact);
    QStringList lines;
    std::ranges::transform(std::as_const(matches_), std::back_inserter(lines), labelOf);
    for (const std::string& section :
         std::ranges::any_of(matches_, isExact) ? std::vector<std::string>{} : offer_.sections) {
        if (section == "scripts" && !typed.isEmpty()) {
            lines << tr("Create the script “%1”").arg(typed.endsWith(".lua") ? typed : typed + ".lua");
        } else if (isValidId(typed.toStdString()) && !QStringView(u"*+-").contains(typed.front())) {
            lines << tr("Create “%1” in %2").arg(typed, heading(section));
        }
    }
    lines_->setStringList(lines);
    list_->setVisible(!lines.isEmpty() && (everything || !typed.isEmpty()));
    if (list_->isVisible()) {
        placeList();
        // Creating is never the default, so that a slip of the hand makes no record.
        list_->setCurrentIndex(offer_.closed && !matches_.isEmpty() && !everything ? lines_->index(0) : QModelIndex());
    }
}

void CellEditor::placeList() {
    constexpr int mostLines = 12;
    const QStringList lines = lines_->stringList();
    int widest = fontMetrics().horizontalAdvance(lines.back());
    for (const QString& line : lines.mid(0, 4 * mostLines)) {
        widest = std::max(widest, fontMetrics().horizontalAdvance(line));
    }
    const QRect room = window()->rect();
    QRect place(mapTo(window(), QPoint(0, height())),
                QSize(std::max(width(), widest + 36),
                      std::min<int>(lines.size(), mostLines) * list_->sizeHintForRow(0) + 2 * list_->frameWidth()));
    place.moveRight(std::min(place.right(), room.right()));
    if (place.bottom() > room.bottom()) {
        place.moveBottom(place.top() - height() - 1);
    }
    list_->setGeometry(place.intersected(room));
    list_->raise();
}

bool CellEditor::take(int row) {
    list_->hide();
    QString chosen = row < matches_.size() ? matches_[row] : text().mid(itemStart()).trimmed();
    if (row >= matches_.size()) {
        const std::string& section = offer_.sections.at(row - matches_.size());
        chosen += section == "scripts" && !chosen.endsWith(".lua") ? ".lua" : "";
        target_ = {section, chosen.toStdString()};
    }
    // An entry of a map still needs its value.
    const QString ending = offer_.itemEnding.value_or("");
    const bool goesOn = !ending.isEmpty() && target_.empty();
    const QString before = text().left(itemStart());
    setText(before + (before.isEmpty() ? "" : " ") + chosen + ending + (ending.isEmpty() || goesOn ? "" : "1"));
    setModified(true);
    return !goesOn;
}

bool CellEditor::steer(const QKeyEvent& key) {
    if (!list_->isVisible()) {
        const bool opens = key.key() == Qt::Key_Down && (!isModified() || key.modifiers().testFlag(Qt::AltModifier));
        if (opens) {
            suggest(true);
        }
        return opens;
    }
    const int row = list_->currentIndex().row();
    const auto moveBy = [&](int lines) {
        list_->setCurrentIndex(lines_->index(std::clamp(row + lines, 0, lines_->rowCount() - 1)));
        return true;
    };
    switch (key.key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
        return moveBy(key.key() == Qt::Key_Up ? -1 : 1);
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        return moveBy(key.key() == Qt::Key_PageUp ? -10 : 10);
    case Qt::Key_Escape:
        list_->hide();
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Tab:
        // Text that is finished goes on to the delegate with its key.
        return row >= 0 && !take(row);
    default:
        return false;
    }
}

bool CellEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (list_ == nullptr) {
        return false;
    }
    if (event->type() == QEvent::Hide || event->type() == QEvent::Move) {
        list_->hide();
    }
    return event->type() == QEvent::KeyPress && steer(*static_cast<QKeyEvent*>(event));
}

} // namespace steelyard::widgets
