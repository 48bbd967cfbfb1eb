#include "widgets/shell/clash_dialog.h"

#include "widgets/controls.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace steelyard::widgets {

std::optional<Side> askAboutClashes(QWidget& parent, const std::vector<Clash>& clashes) {
    QDialog dialog(&parent);
    dialog.setWindowTitle(QObject::tr("Your edits clash with the files on disk"));
    auto* table = new QTableWidget(static_cast<int>(clashes.size()), 3);
    table->setAccessibleName(QObject::tr("Clashes"));
    table->setHorizontalHeaderLabels({QObject::tr("Where"), QObject::tr("Yours"), QObject::tr("On disk")});
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->verticalHeader()->hide();
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setTabKeyNavigation(false);
    for (int row = 0; const Clash& clash : clashes) {
        for (int column = 0; const QString& text : {clash.place, clash.mine, clash.theirs}) {
            auto* item = new QTableWidgetItem(text);
            item->setTextAlignment(Qt::AlignLeft | Qt::AlignTop);
            table->setItem(row, column++, item);
        }
        ++row;
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Yes | QDialogButtonBox::No | QDialogButtonBox::Cancel);
    std::optional<Side> winner;
    const auto offer = [&](QDialogButtonBox::StandardButton which, const QString& text, std::optional<Side> side) {
        QPushButton* button = buttons->button(which);
        button->setText(text);
        button->setIcon({});
        // The dialog may open under the fingers of someone who is about to press Enter.
        button->setDefault(!side);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&, side] {
            winner = side;
            dialog.accept();
        });
    };
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(plainLabel(QObject::tr("Another program changed what you have edited too. Choose which to keep "
                                             "of these; all other changes of both sides are kept.")));
    column->addWidget(table);
    column->addWidget(buttons);
    offer(QDialogButtonBox::Yes, QObject::tr("Keep &Mine"), Side::Mine);
    offer(QDialogButtonBox::No, QObject::tr("Take from &Disk"), Side::Theirs);
    offer(QDialogButtonBox::Cancel, QObject::tr("Decide Later"), std::nullopt);
    dialog.resize(dialog.fontMetrics().averageCharWidth() * 130, dialog.fontMetrics().height() * 22);
    dialog.exec();
    return winner;
}

} // namespace steelyard::widgets
