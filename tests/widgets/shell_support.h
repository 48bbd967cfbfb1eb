#pragma once

#include "core/analysis/templates.h"
#include "tests/widgets/editor_fixture.h"

#include <QApplication>
#include <QLineEdit>
#include <QTabWidget>

namespace steelyard::testing {

/// An editor on a copy of one of the built-in packs.
class TemplateEditor : public Editor {
public:
    explicit TemplateEditor(const char* name) : Editor("") {
        createPack(copy_.filePath("pack").toStdString(), name);
        window().openPack(copy_.filePath("pack"));
    }

    /// Shows each page, and each of its tabs, in turn.
    void walk(const std::function<void(const widgets::Page&)>& look) {
        for (const widgets::Page& shownPage : window().workspace()->pages()) {
            open(shownPage.id);
            look(shownPage);
            for (QTabWidget* tabs : page().findChildren<QTabWidget*>()) {
                for (int tab = 1; tab < tabs->count(); ++tab) {
                    tabs->setCurrentIndex(tab);
                    QCoreApplication::processEvents();
                    look(shownPage);
                }
            }
        }
    }

private:
    QTemporaryDir copy_;
};

/// Lets a popup close and the window take the focus back.
inline void settle(const Editor& editor) {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    editor.window().activateWindow();
    std::ignore = QTest::qWaitForWindowActive(&editor.window());
    QCoreApplication::processEvents();
}

/// Types into the popup that some keys open, and presses Enter.
inline void findAndChoose(const Editor& editor, Qt::KeyboardModifiers withP, const QString& typed) {
    Editor::press(Qt::Key_P, withP);
    auto* line = QApplication::activePopupWidget()->findChild<QLineEdit*>();
    line->insert(typed);
    QTest::keyClick(line, Qt::Key_Return);
    settle(editor);
}

inline void quickOpen(const Editor& editor, const QString& typed) {
    findAndChoose(editor, Qt::ControlModifier, typed);
}

inline void runCommand(const Editor& editor, const QString& typed) {
    findAndChoose(editor, Qt::ControlModifier | Qt::ShiftModifier, typed);
}

} // namespace steelyard::testing
