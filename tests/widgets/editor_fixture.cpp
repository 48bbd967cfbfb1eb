#include "tests/widgets/editor_fixture.h"

#include "core/document/files.h"
#include "widgets/models/result_table_model.h"
#include "widgets/shell/inspector.h"
#include "widgets/shell/navigator.h"
#include "widgets/theme.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QStackedWidget>
#include <QTimer>

namespace steelyard::testing {

using namespace widgets;

namespace {

QModelIndex indexIn(const QAbstractItemView& view, std::string_view row, int column) {
    const QModelIndex index = qobject_cast<PathModel*>(view.model())->indexOf(Path::parse(row), column);
    if (!index.isValid()) {
        qFatal("no row %s", std::string(row).c_str());
    }
    return index;
}

void checkModelsOf(const QWidget& widget) {
    for (const QAbstractItemView* view : widget.findChildren<QAbstractItemView*>()) {
        const bool ours = dynamic_cast<PathModel*>(view->model()) != nullptr ||
                          dynamic_cast<ResultTableModel*>(view->model()) != nullptr;
        if (ours && view->model()->findChild<QAbstractItemModelTester*>() == nullptr) {
            new QAbstractItemModelTester(view->model(), view->model());
        }
    }
}

} // namespace

Editor::Editor(std::string_view yaml, MainWindow::Mode mode) : original_(std::string(yaml) + "pack: {name: Test}\n") {
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder_.filePath(".settings"));
    QApplication::setOrganizationName("Steelyard");
    QSettings().setValue("unsavedFolder", folder_.filePath(".unsaved"));
    applyTheme();
    writeFile(file(), original_);
    window_ = std::make_unique<MainWindow>(mode);
    window_->openPack(folder_.path());
    window_->workspace()->openPage(firstPageFor(session().content()));
    window_->show();
    std::ignore = QTest::qWaitForWindowActive(window_.get());
    checkModelsOf(*window_);
}

std::filesystem::path Editor::file() const {
    return folder_.filePath("p.yaml").toStdString();
}

void Editor::open(const QString& page) {
    const std::vector<Page>& pages = window_->workspace()->pages();
    const Page& wanted = *std::ranges::find(pages, page, &Page::id);
    auto& navigator = *window_->findChild<Navigator*>();
    for (QTreeWidgetItem* item : navigator.findItems(wanted.title, Qt::MatchExactly | Qt::MatchRecursive)) {
        if (item->parent() != nullptr && item->parent()->text(0) == wanted.group) {
            navigator.scrollToItem(item);
            QTest::mouseClick(navigator.viewport(), Qt::LeftButton, {}, navigator.visualItemRect(item).center());
        }
    }
    QApplication::processEvents();
    checkModelsOf(this->page());
}

View& Editor::page() const {
    return *static_cast<View*>(static_cast<QStackedWidget*>(window_->workspace()->centralWidget())->currentWidget());
}

QAbstractItemView& Editor::inspector() const {
    return window_->findChild<Inspector*>()->tree();
}

void Editor::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : QApplication::activeWindow(),
                    key, modifiers);
    QApplication::processEvents();
}

void Editor::type(const QString& text) {
    // The first key may open an editor, which then has the focus.
    for (const QChar letter : text) {
        QTest::keyClicks(required(QApplication::focusWidget()), letter);
    }
}

void Editor::click(const QString& button) const {
    const auto buttons = page().findChildren<QAbstractButton*>();
    const auto found = std::ranges::find(buttons, button, &QAbstractButton::text);
    QAbstractButton* target = required(found != buttons.end() && (*found)->isVisible() ? *found : nullptr);
    QTest::mouseClick(target, Qt::LeftButton, {}, {8, target->height() / 2});
    window_->activateWindow();
    std::ignore = QTest::qWaitForWindowActive(window_.get());
}

QPoint Editor::centreOf(QAbstractItemView& view, std::string_view row, int column) {
    view.scrollTo(indexIn(view, row, column));
    return view.visualRect(indexIn(view, row, column)).center();
}

void Editor::click(QAbstractItemView& view, std::string_view row, int column) {
    view.setFocus();
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, centreOf(view, row, column));
    QApplication::processEvents();
}

void Editor::enter(QAbstractItemView& view, std::string_view row, int column, const QString& text) {
    click(view, row, column);
    type(text);
    if (QWidget* suggestions = QApplication::activePopupWidget()) {
        suggestions->hide();
        view.activateWindow();
        std::ignore = QTest::qWaitForWindowActive(view.window());
    }
    press(Qt::Key_Return);
    QApplication::processEvents();
}

void Editor::answerDialog(const QString& text, QDialogButtonBox::StandardButton button) {
    auto* watch = new QTimer(window_.get());
    QObject::connect(watch, &QTimer::timeout, watch, [this, watch, text, button] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            watch->stop();
            dialogText_.clear();
            for (const QLabel* label : dialog->findChildren<QLabel*>()) {
                dialogText_ += label->text();
            }
            if (auto* line = dialog->findChild<QLineEdit*>()) {
                line->selectAll();
                QTest::keyClicks(line, text);
            }
            QTest::mouseClick(dialog->findChild<QDialogButtonBox*>()->button(button), Qt::LeftButton);
            window_->activateWindow();
        }
    });
    watch->start(5);
}

Cell Editor::cell(const QAbstractItemView& view, std::string_view row, int column) {
    return qobject_cast<PathModel*>(view.model())->cellAt(indexIn(view, row, column));
}

std::string Editor::saveAndDiff() {
    std::ignore = QTest::qWaitForWindowActive(window_.get());
    press(Qt::Key_S, Qt::ControlModifier);
    const std::vector<std::string> before = split(original_, '\n');
    const std::vector<std::string> after = split(readFile(file()), '\n');
    std::string diff;
    const auto addLacking = [&](char sign, const std::vector<std::string>& lines, std::vector<std::string> others) {
        for (const std::string& line : lines) {
            if (const auto twin = std::ranges::find(others, line); twin != others.end()) {
                others.erase(twin);
            } else {
                diff += sign + line + '\n';
            }
        }
    };
    addLacking('-', before, after);
    addLacking('+', after, before);
    return diff;
}

} // namespace steelyard::testing
