#include "widgets/views/new_menu.h"

#include "widgets/session/record_edits.h"

#include <QMenu>
#include <QPushButton>

namespace steelyard::widgets {

QPushButton* newRecordMenu(View& view, PackSession& session, const std::vector<NewKind>& kinds,
                           const std::function<void(const Path&)>& added) {
    auto* button = new QPushButton(View::tr("New"));
    auto* menu = new QMenu(button);
    for (const NewKind& kind : kinds) {
        menu->addAction(kind.text, &view, [&view, &session, section = kind.section, added] {
            const Path record = addRecord(&view, session, section);
            if (record.empty()) {
                return;
            }
            view.reveal(record);
            Q_EMIT view.selected(record);
            if (added) {
                added(record);
            }
        });
    }
    button->setMenu(menu);
    return button;
}

} // namespace steelyard::widgets
