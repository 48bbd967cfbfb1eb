#include "widgets/views/source_view.h"

#include "core/document/splice.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace steelyard::widgets {
namespace {

class YamlHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override {
        static const QRegularExpression token(
            R"re(((?<!\S)#.*)|((?<![^\s\[{,])(?:"(?:[^"\\]|\\.)*"|'[^']*'))|([^\s\[\]{},#][^\s\[\]{},]*(?=:(?:\s|$))))re");
        for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
            const std::array colors{mutedColor(), QColor(0x00875a), accentColor()};
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                      colors[match.lastCapturedIndex() - 1]);
        }
    }
};

/// How many bytes the line end at the start of the text has, or 0. A text box turns each kind into one break.
std::size_t lineEndSize(std::string_view text) {
    for (const std::string_view end : {"\r\n", "\n", "\r", "\u2029"}) {
        if (text.starts_with(end)) {
            return end.size();
        }
    }
    return 0;
}

std::string withPlainLineEnds(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t size = lineEndSize(text.substr(at));
        plain += size > 0 ? '\n' : text[at];
        at += std::max<std::size_t>(size, 1);
    }
    return plain;
}

/// Makes a change of the text box's text in the file's own, whose other line ends stay as they are.
std::string withTyping(std::string text, const Splice& typing) {
    const auto skip = [&](std::size_t at, std::size_t count) {
        for (; count > 0; --count) {
            at += std::max<std::size_t>(lineEndSize(std::string_view(text).substr(at)), 1);
        }
        return at;
    };
    const std::size_t begin = skip(0, typing.offset);
    const QString lineEnd = text.find("\r\n") != std::string::npos ? "\r\n" : "\n";
    const std::size_t end = skip(begin, typing.removed.size());
    return text.replace(begin, end - begin, qt(typing.inserted).replace('\n', lineEnd).toStdString());
}

QTextCursor cursorAt(const QPlainTextEdit& editor, Position position) {
    const QTextBlock line = editor.document()->findBlockByNumber(std::min(position.line, editor.blockCount()) - 1);
    QTextCursor cursor(line);
    cursor.setPosition(line.position() + std::min(position.column, line.length()) - 1);
    return cursor;
}

} // namespace

SourceView::SourceView(PackSession& session, std::size_t source)
    : View(session, qt(session.pack()->sources().files[source].name), tr("The file as it will be saved")),
      source_(source), editor_(new QPlainTextEdit), place_(plainLabel({}, true)) {
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF());
    editor_->setFont(fixed);
    editor_->setAccessibleName(windowTitle());
    editor_->setLineWrapMode(QPlainTextEdit::NoWrap);
    editor_->setUndoRedoEnabled(false);
    editor_->installEventFilter(this);
    new YamlHighlighter(editor_->document());
    body().addWidget(editor_);
    body().addWidget(place_);

    pause_.setSingleShot(true);
    pause_.setInterval(300);
    connect(&pause_, &QTimer::timeout, this, &SourceView::handIn);
    connect(editor_, &QPlainTextEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&session, &PackSession::typingWanted, this, [this] {
        if (pause_.isActive()) {
            handIn();
        }
    });
    connect(&session, &PackSession::problemsChanged, this, &SourceView::markProblems);
    connect(editor_, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        const QTextCursor cursor = editor_->textCursor();
        place_->setText(tr("Line %1, column %2").arg(cursor.blockNumber() + 1).arg(cursor.positionInBlock() + 1));
    });
}

const Document& SourceView::document() const {
    return *session().pack()->sources().files[source_].document;
}

std::string SourceView::typedText() const {
    // toPlainText() would turn no-break spaces into plain ones.
    return editor_->document()->toRawText().replace(QChar::ParagraphSeparator, '\n').toStdString();
}

void SourceView::handIn() {
    pause_.stop();
    const Splice typing = Splice::between(withPlainLineEnds(document().text()), typedText());
    if (!typing.empty()) {
        session().edit(tr("Type in %1").arg(windowTitle()), [&](Draft& draft) {
            draft.replace(source_, document().withText(withTyping(document().text(), typing)));
        });
    }
}

void SourceView::refresh() {
    // Saving text that was not understood would destroy it.
    editor_->setReadOnly(!document().isDecoded());
    notice().say(document().isDecoded() ? QString()
                                        : tr("Save this file as UTF-8 in a text editor, then open the pack again."),
                 true);

    const std::string shownText = typedText();
    const Splice change = Splice::between(shownText, withPlainLineEnds(document().text()));
    if (!change.empty()) {
        const auto begin = static_cast<int>(qt(shownText.substr(0, change.offset)).size());
        QTextCursor cursor(editor_->document());
        cursor.setPosition(begin);
        cursor.setPosition(begin + static_cast<int>(qt(change.removed).size()), QTextCursor::KeepAnchor);
        cursor.insertText(qt(change.inserted));
        editor_->setTextCursor(shownText.empty() ? QTextCursor(editor_->document()) : cursor);
    }
    pause_.stop();
    markProblems();
}

void SourceView::markProblems() {
    QList<QTextEdit::ExtraSelection> marks;
    for (const Diagnostic& problem : session().problems()) {
        if (problem.source == source_) {
            QTextEdit::ExtraSelection& mark = marks.emplace_back();
            mark.cursor = cursorAt(*editor_, problem.position);
            mark.format.setProperty(QTextFormat::FullWidthSelection, true);
            mark.format.setBackground(
                withAlpha(problem.severity == Severity::Error ? errorColor() : unsavedColor(), 0.16F));
        }
    }
    editor_->setExtraSelections(marks);
}

void SourceView::goTo(Position position) {
    editor_->setTextCursor(cursorAt(*editor_, position));
    editor_->centerCursor();
    editor_->setFocus();
}

void SourceView::hideEvent(QHideEvent* /*event*/) {
    if (pause_.isActive()) {
        handIn();
    }
}

bool SourceView::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut && pause_.isActive()) {
        handIn();
    }
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::KeyPress && key->key() == Qt::Key_Tab && !editor_->isReadOnly()) {
        // YAML allows no tab as an indent.
        editor_->insertPlainText("  ");
        return true;
    }
    // Undo and redo are the window's, and act on all that was typed.
    const bool forWindow = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    if (forWindow && pause_.isActive()) {
        handIn();
    }
    return forWindow;
}

} // namespace steelyard::widgets
