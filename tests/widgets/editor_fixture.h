#pragma once

#include "tests/test_support.h"
#include "widgets/models/path_model.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/workspace.h"

#include <QAbstractItemView>
#include <QDialogButtonBox>
#include <QTemporaryDir>

namespace steelyard::testing {

/// The real window on a pack in a temporary folder, worked as a user would: by keys and clicks.
class Editor {
public:
    /// The pack is the one file `p.yaml`, with a `pack:` line added at its end. It turns to the richest design view.
    explicit Editor(std::string_view yaml, widgets::MainWindow::Mode mode = widgets::MainWindow::Mode::Edit);

    [[nodiscard]] widgets::MainWindow& window() const { return *window_; }
    [[nodiscard]] widgets::PackSession& session() const { return window_->workspace()->session(); }
    [[nodiscard]] std::filesystem::path file() const;

    /// Clicks the page in the navigator, and checks the page's models from then on.
    void open(const QString& page);
    /// The widget of that type, and name if given, on the open page.
    template <class Widget>
    [[nodiscard]] Widget& find(const QString& name = {}) const {
        return *required(page().findChild<Widget*>(name));
    }
    [[nodiscard]] widgets::View& page() const;
    [[nodiscard]] QAbstractItemView& inspector() const;

    /// To whatever has the focus.
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    static void type(const QString& text);
    /// The button with this text on the open page.
    void click(const QString& button) const;
    static void click(QAbstractItemView& view, std::string_view row, int column);
    /// Clicks a cell, types over it, and presses Enter.
    static void enter(QAbstractItemView& view, std::string_view row, int column, const QString& text);
    /// Types into the next dialog that opens, and presses one of its buttons.
    void answerDialog(const QString& text, QDialogButtonBox::StandardButton button = QDialogButtonBox::Ok);
    /// What the last dialog that was answered said.
    [[nodiscard]] const QString& dialogText() const { return dialogText_; }

    static QPoint centreOf(QAbstractItemView& view, std::string_view row, int column);
    static widgets::Cell cell(const QAbstractItemView& view, std::string_view row, int column);

    /// Presses Ctrl+S, and gives how the file now differs from the first: "-old line\n+new line\n".
    std::string saveAndDiff();

private:
    template <class Widget>
    static Widget* required(Widget* widget) {
        if (widget == nullptr) {
            qFatal("no such widget");
        }
        return widget;
    }

    QTemporaryDir folder_;
    std::string original_;
    QString dialogText_;
    std::unique_ptr<widgets::MainWindow> window_;
};

} // namespace steelyard::testing
