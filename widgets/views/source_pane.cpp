#include "widgets/views/source_pane.h"

#include "widgets/text.h"
#include "widgets/views/code_editor.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace steelyard::widgets {
namespace {

/// The deepest value that is written round a place in a file, key included.
const Value* valueAround(const Value& holder, const Document& file, std::size_t source, std::uint32_t offset) {
    for (const Value* child : holder.children) {
        if (child->node == nullptr) {
            if (const Value* found = valueAround(*child, file, source, offset)) {
                return found;
            }
        } else if (child->source == source && offset <= file.spanOf(*child->node).end &&
                   offset >= file.spanOf(child->keyNode != nullptr ? *child->keyNode : *child->node).begin) {
            const Value* deeper = valueAround(*child, file, source, offset);
            return deeper != nullptr ? deeper : child;
        }
    }
    return nullptr;
}

std::size_t positionOfFile(const Sources& sources, const std::string& name) {
    return static_cast<std::size_t>(std::ranges::find(sources.files, name, &Source::name) - sources.files.begin());
}

} // namespace

SourcePane::SourcePane(PackSession& session)
    : session_(session), notice_(new Notice), editor_(new CodeEditor), finder_(new QLineEdit),
      place_(plainLabel({}, true)) {
    auto* foot = new QHBoxLayout;
    foot->addWidget(place_, 2);
    foot->addWidget(finder_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(notice_);
    column->addWidget(editor_, 1);
    column->addLayout(foot);
    setFocusProxy(editor_);
    editor_->setAccessibleName(tr("Source text"));
    editor_->setMinimumHeight(fontMetrics().height() * 10);
    editor_->installEventFilter(this);
    addFinder();

    pause_.setSingleShot(true);
    pause_.setInterval(300);
    connect(&pause_, &QTimer::timeout, this, &SourcePane::readTyping);
    connect(editor_, &CodeEditor::textChanged, this, [this] {
        if (!following_) {
            typed_ = true;
            reading_.cancel();
            pause_.start();
        }
    });
    connect(editor_, &CodeEditor::cursorPositionChanged, this, &SourcePane::tellOfCursor);
    connect(&session, &PackSession::typingWanted, this, &SourcePane::handIn);
    connect(&session, &PackSession::changed, this, &SourcePane::refresh);
    connect(&session, &PackSession::problemsChanged, this, &SourcePane::markProblems);
}

void SourcePane::addFinder() {
    finder_->setObjectName("filter");
    finder_->setPlaceholderText(tr("Find"));
    finder_->setAccessibleName(tr("Find in the file"));
    finder_->setClearButtonEnabled(true);
    connect(finder_, &QLineEdit::textEdited, this, [this] { find(true, false); });
    connect(finder_, &QLineEdit::returnPressed, this, [this] { find(true, true); });
    const auto add = [this](const QString& text, QKeySequence::StandardKey keys, const std::function<void()>& action) {
        addAction(text, keys, this, action)->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    };
    add(tr("Find Next"), QKeySequence::FindNext, [this] { find(true, true); });
    add(tr("Find Previous"), QKeySequence::FindPrevious, [this] { find(false, false); });
}

void SourcePane::find(bool forwards, bool moveOn) {
    int line = -1;
    int index = -1;
    if (int endLine = 0, endIndex = 0; !moveOn) {
        editor_->getSelection(&line, &index, &endLine, &endIndex);
    }
    if (!finder_->text().isEmpty() &&
        !editor_->findFirst(finder_->text(), false, false, false, true, forwards, line, index)) {
        place_->setText(tr("“%1” is not in %2").arg(finder_->text(), qt(name_)));
    }
}

void SourcePane::showFile(const std::string& name) {
    if (name != name_) {
        handIn();
        name_ = name;
        shown_.reset();
    }
    refresh();
}

void SourcePane::refresh() {
    const DocumentPtr file = session_.pack()->sources().find(name_);
    if (!isVisible() || (file && file == shown_)) {
        return;
    }
    const QScopedValueRollback following(following_, true);
    const bool isNew = !std::exchange(shown_, file);
    // Saving text that was not understood would destroy it.
    editor_->setReadOnly(!file || !file->isDecoded());
    notice_->say(!file || file->isDecoded() ? QString() : tr("To change this file, save it as UTF-8 in a text editor."),
                 true);
    if (file && isNew) {
        editor_->load(*file);
        markProblems();
    } else {
        editor_->follow(file ? file->text() : "");
    }
    typed_ = false;
    tellOfCursor();
}

void SourcePane::markProblems() {
    const std::size_t source = positionOfFile(session_.pack()->sources(), name_);
    std::vector<Diagnostic> own;
    std::ranges::copy_if(session_.problems(), std::back_inserter(own),
                         [&](const Diagnostic& problem) { return problem.source == source; });
    // Lines may have moved since these were found.
    if (isVisible() && !typed_) {
        own.resize(std::min<std::size_t>(own.size(), 200));
        editor_->mark(own);
    }
}

void SourcePane::tellOfCursor() {
    int line = 0;
    int index = 0;
    editor_->getCursorPosition(&line, &index);
    place_->setText(tr("%1, line %2, column %3").arg(qt(name_), QString::number(line + 1), QString::number(index + 1)));
    const Pack& pack = *session_.pack();
    if (editor_->hasFocus() && !typed_ && shown_ && shown_ == pack.sources().find(name_)) {
        const std::size_t source = positionOfFile(pack.sources(), name_);
        if (const Value* value = valueAround(pack.root(), *shown_, source, editor_->cursorOffset())) {
            Q_EMIT valueReached(value->path());
        }
    }
}

void SourcePane::reveal(const Path& path) {
    if (editor_->hasFocus()) {
        return;
    }
    if (!isVisible()) {
        toReveal_ = path;
        return;
    }
    const PackPtr pack = session_.pack();
    const Value& value = pack->root().nearest(path);
    const Node* node = value.keyNode == nullptr || (value.node != nullptr && value.node->children.empty())
                           ? value.node
                           : value.keyNode;
    if (value.type->kind == Kind::Script && pack->sources().find(value.text)) {
        showFile(std::string(value.text));
    } else if (node != nullptr) {
        const Source& file = pack->sources().files[value.source];
        showFile(file.name);
        editor_->select(file.document->spanOf(*node));
    } else if (name_.empty()) {
        const std::size_t faulty = pack->errors().empty() ? 0 : pack->errors().front().source.value_or(0);
        showFile(pack->sources().files[faulty].name);
    }
}

void SourcePane::goTo(Position position) {
    const std::uint32_t offset = editor_->offsetOf(position);
    editor_->select({offset, offset});
    editor_->setFocus();
}

void SourcePane::readTyping() {
    if (!typed_) {
        return;
    }
    // Half-typed YAML makes a long file be read whole, which is too slow for this thread.
    reading_.start([this, base = session_.pack(), name = name_,
                    text = std::string(editor_->bytes())](const std::stop_token& /*stop*/) -> BackgroundTask::Delivery {
        Sources sources = base->sources();
        sources.put({name, sources.find(name)->withText(text)});
        return [this, base, read = Pack::read(std::move(sources))] {
            if (typed_ && session_.pack() == base) {
                typed_ = false;
                session_.edit(tr("Type in %1").arg(qt(name_)), [&](Draft& draft) { draft = Draft(read->sources()); });
            }
            handIn();
        };
    });
}

void SourcePane::handIn() {
    if (std::exchange(typed_, false)) {
        session_.edit(tr("Type in %1").arg(qt(name_)), [this](Draft& draft) {
            draft.replace(positionOfFile(draft.sources(), name_), shown_->withText(std::string(editor_->bytes())));
        });
    }
}

void SourcePane::showEvent(QShowEvent* /*event*/) {
    if (!toReveal_.empty()) {
        reveal(std::exchange(toReveal_, {}));
    }
    refresh();
    markProblems();
}

bool SourcePane::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && editor_->hasFocus()) {
        // The problems list opens at the first slip, and must not cover the line that is being typed.
        QMetaObject::invokeMethod(editor_, [this] { editor_->ensureCursorVisible(); }, Qt::QueuedConnection);
    }
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    // Undo and redo are the window's, and act on all that was typed.
    if (event->type() == QEvent::FocusOut ||
        (key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))) {
        handIn();
    }
    return false;
}

} // namespace steelyard::widgets
