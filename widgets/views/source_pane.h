#pragma once

#include "widgets/controls.h"
#include "widgets/session/pack_session.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;

namespace steelyard::widgets {

class CodeEditor;

/// One of the pack's files as text. Typing is an edit like any other, and other edits show here at once.
class SourcePane : public QWidget {
    Q_OBJECT

public:
    explicit SourcePane(PackSession& session);

    void showFile(const std::string& name);
    /// Turns to the file that holds a value, and selects it there.
    void reveal(const Path& path);
    void goTo(Position position);

Q_SIGNALS:
    /// The user has moved the cursor to this value.
    void valueReached(const steelyard::Path& path);

protected:
    void showEvent(QShowEvent* event) override;

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addFinder();
    void find(bool forwards, bool moveOn);
    void refresh();
    void markProblems();
    void tellOfCursor();
    void readTyping();
    void handIn();

    PackSession& session_;
    std::string name_;
    /// Asked for while the pane was out of sight.
    Path toReveal_;
    /// What the editor held when it was last in step with the pack; null before it has a file.
    DocumentPtr shown_;
    Notice* notice_;
    CodeEditor* editor_;
    QLineEdit* finder_;
    QLabel* place_;
    /// Whether there is typing that the pack has not had yet.
    bool typed_ = false;
    bool following_ = false;
    QTimer pause_;
    BackgroundTask reading_;
};

} // namespace steelyard::widgets
