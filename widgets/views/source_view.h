#pragma once

#include "widgets/views/view.h"

#include <QTimer>

class QPlainTextEdit;

namespace steelyard::widgets {

/// One file as text, on the pack's undo stack. This is where a file that does not parse is mended.
class SourceView : public View {
    Q_OBJECT

public:
    SourceView(PackSession& session, std::size_t source);

    void goTo(Position position);

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] const Document& document() const;
    [[nodiscard]] std::string typedText() const;
    void handIn();
    void markProblems();

    std::size_t source_;
    QPlainTextEdit* editor_;
    QLabel* place_;
    /// Runs while there is typing that the pack has not had yet.
    QTimer pause_;
};

} // namespace steelyard::widgets
