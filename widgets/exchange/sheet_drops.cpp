#include "widgets/exchange/sheet_drops.h"

#include "widgets/exchange/import_dialog.h"
#include "widgets/shell/workspace.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>

namespace steelyard::widgets {
namespace {

/// Empty unless it is one file with a sheet's ending.
QString draggedSheet(const QMimeData& dragged) {
    const QString file = dragged.urls().size() == 1 ? dragged.urls().front().toLocalFile() : QString();
    // For the last two, the dialog says how to save them.
    const QStringList endings{"csv", "tsv", "txt", "xlsx", "xlsm", "xls", "ods"};
    return endings.contains(QFileInfo(file).suffix(), Qt::CaseInsensitive) ? file : QString();
}

class SheetDrops : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop) {
            return false;
        }
        auto* drop = static_cast<QDropEvent*>(event);
        const QString file = draggedSheet(*drop->mimeData());
        if (file.isEmpty()) {
            return false;
        }
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop) {
            auto* workspace = static_cast<Workspace*>(watched);
            auto* dialog = new ImportDialog(*workspace, workspace->session());
            dialog->chooseFile(file);
            dialog->open();
        }
        return true;
    }
};

} // namespace

void acceptSheetDrops(Workspace& workspace) {
    workspace.setAcceptDrops(true);
    workspace.installEventFilter(new SheetDrops(&workspace));
}

} // namespace steelyard::widgets
