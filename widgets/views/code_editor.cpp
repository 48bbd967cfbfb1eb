#include "widgets/views/code_editor.h"

#include "core/document/splice.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QFontDatabase>

namespace steelyard::widgets {
namespace {

constexpr int numbersMargin = 0;
constexpr int marksMargin = 1;
/// The marker of a severity is its number, and its note has this style plus that.
constexpr int firstNoteStyle = 100;

std::vector<std::pair<int, Syntax>> stylesOf(const QsciLexer& lexer) {
    if (qobject_cast<const QsciLexerYAML*>(&lexer) != nullptr) {
        return {{QsciLexerYAML::Comment, Syntax::Comment},          {QsciLexerYAML::Identifier, Syntax::Key},
                {QsciLexerYAML::Keyword, Syntax::Keyword},          {QsciLexerYAML::Number, Syntax::Number},
                {QsciLexerYAML::Reference, Syntax::Function},       {QsciLexerYAML::TextBlockMarker, Syntax::String},
                {QsciLexerYAML::DocumentDelimiter, Syntax::Keyword}};
    }
    return {{QsciLexerLua::Comment, Syntax::Comment},
            {QsciLexerLua::LineComment, Syntax::Comment},
            {QsciLexerLua::Number, Syntax::Number},
            {QsciLexerLua::Keyword, Syntax::Keyword},
            {QsciLexerLua::String, Syntax::String},
            {QsciLexerLua::Character, Syntax::String},
            {QsciLexerLua::LiteralString, Syntax::String},
            {QsciLexerLua::BasicFunctions, Syntax::Function},
            {QsciLexerLua::StringTableMathsFunctions, Syntax::Function}};
}

} // namespace

CodeEditor::CodeEditor() {
    setUtf8(true);
    SendScintilla(SCI_SETUNDOCOLLECTION, 0L);
    SendScintilla(SCI_SETIDLESTYLING, SC_IDLESTYLING_TOVISIBLE);
    // Only the keys that every text box has, so that the window's shortcuts work here too.
    for (QsciCommand* command : standardCommands()->commands()) {
        for (const bool alternate : {false, true}) {
            const QKeyCombination keys =
                QKeyCombination::fromCombined(alternate ? command->alternateKey() : command->key());
            const bool isClipboard = QList{Qt::Key_A, Qt::Key_C, Qt::Key_V, Qt::Key_X}.contains(keys.key());
            if (keys.keyboardModifiers().testFlag(Qt::AltModifier) || (keys.key() < Qt::Key_Escape && !isClipboard)) {
                alternate ? command->setAlternateKey(0) : command->setKey(0);
            }
        }
    }
    // YAML allows no tab as an indent.
    setIndentationsUseTabs(false);
    setIndentationWidth(2);
    setTabWidth(4);
    setAutoIndent(true);
    setBackspaceUnindents(true);
    setScrollWidth(1);
    setScrollWidthTracking(true);
    setCaretLineVisible(true);
    setAnnotationDisplay(AnnotationIndented);
    setMarginLineNumbers(numbersMargin, true);
    setMarginWidth(marksMargin, 14);
    markerDefine(Circle, static_cast<int>(Severity::Error));
    markerDefine(RightTriangle, static_cast<int>(Severity::Warning));
    connect(this, &QsciScintilla::linesChanged, this,
            [this] { setMarginWidth(numbersMargin, QString::number(std::max(lines(), 10) * 10)); });
    followTheme(*this, [this] { applyColors(); });
}

void CodeEditor::applyColors() {
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(QApplication::font().pointSizeF());
    const QPalette colors = QApplication::palette();
    if (QsciLexer* words = lexer()) {
        words->setDefaultPaper(colors.base().color());
        words->setDefaultColor(colors.text().color());
        words->setFont(fixed);
        words->setPaper(colors.base().color());
        words->setColor(colors.text().color());
        for (const auto& [style, part] : stylesOf(*words)) {
            words->setColor(syntaxColor(part), style);
        }
        SendScintilla(SCI_STYLESETBACK, STYLE_DEFAULT, colors.base().color());
    }
    setMarginsFont(fixed);
    setMarginsBackgroundColor(colors.window().color());
    setMarginsForegroundColor(mutedColor());
    setCaretForegroundColor(colors.text().color());
    setCaretLineBackgroundColor(colors.alternateBase().color());
    setSelectionBackgroundColor(withAlpha(accentColor(), 0.25F));
    resetSelectionForegroundColor();
    for (const auto& [severity, color] :
         {std::pair(Severity::Error, errorColor()), std::pair(Severity::Warning, warningColor())}) {
        const int number = static_cast<int>(severity);
        setMarkerBackgroundColor(color, number);
        setMarkerForegroundColor(color, number);
        QsciStyle(firstNoteStyle + number, {}, color, colors.window().color(), QApplication::font()).apply(this);
    }
}

void CodeEditor::load(const Document& file) {
    const QsciLexer* old = lexer();
    setLexer(file.isYaml() ? static_cast<QsciLexer*>(new QsciLexerYAML(this)) : new QsciLexerLua(this));
    delete old;
    lexer()->setAutoIndentStyle(AiMaintain);
    applyColors();
    const std::string& text = file.text();
    setEolMode(text.find("\r\n") != std::string::npos ? EolWindows : EolUnix);
    follow(text);
    select({});
}

void CodeEditor::follow(std::string_view text) {
    const Splice change = Splice::between(bytes(), text);
    if (!change.empty()) {
        const bool locked = isReadOnly();
        setReadOnly(false);
        SendScintilla(SCI_SETTARGETRANGE, change.offset, static_cast<long>(change.offset + change.removed.size()));
        SendScintilla(SCI_REPLACETARGET, change.inserted.size(), change.inserted.c_str());
        setReadOnly(locked);
    }
}

std::string_view CodeEditor::bytes() const {
    return {static_cast<const char*>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER)),
            static_cast<std::size_t>(length())};
}

void CodeEditor::mark(const std::vector<Diagnostic>& problems) {
    // Clearing visits every line.
    if (markerFindNext(0, ~0U) >= 0) {
        markerDeleteAll();
        clearAnnotations();
    }
    for (const Diagnostic& problem : problems) {
        const int line = std::min(problem.position.line, lines()) - 1;
        const int severity = static_cast<int>(problem.severity);
        const QString earlier = annotation(line);
        markerAdd(line, severity);
        annotate(line, (earlier.isEmpty() ? earlier : earlier + '\n') + sentence(shown(problem.message)),
                 firstNoteStyle + severity);
    }
}

std::uint32_t CodeEditor::cursorOffset() const {
    return static_cast<std::uint32_t>(SendScintilla(SCI_GETCURRENTPOS));
}

std::uint32_t CodeEditor::offsetOf(Position position) const {
    return static_cast<std::uint32_t>(positionFromLineIndex(std::min(position.line, lines()) - 1, position.column - 1));
}

void CodeEditor::select(Span span) {
    SendScintilla(SCI_SETSEL, std::size_t{span.begin}, static_cast<long>(span.end));
    const auto line = static_cast<int>(SendScintilla(SCI_LINEFROMPOSITION, static_cast<long>(span.begin)));
    const auto inSight = static_cast<int>(SendScintilla(SCI_LINESONSCREEN));
    if (line <= firstVisibleLine() || line >= firstVisibleLine() + inSight - 2) {
        setFirstVisibleLine(std::max(line - inSight / 3, 0));
    }
    SendScintilla(SCI_SETXOFFSET, 0L);
}

} // namespace steelyard::widgets
