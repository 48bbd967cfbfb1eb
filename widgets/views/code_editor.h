#pragma once

#include "core/pack/diagnostic.h"
#include "widgets/views/scintilla.h"

namespace steelyard::widgets {

/// A text box for YAML or Lua, with line numbers, colours and marks on problems. Offsets count bytes of UTF-8, and line
/// ends stay as they are. Undo is left to the window.
class CodeEditor : public QsciScintilla {
    Q_OBJECT

public:
    CodeEditor();

    /// Starts afresh with a file.
    void load(const Document& file);
    /// Changes only what differs, so that the cursor and the scrolling stay.
    void follow(std::string_view text);
    /// Good until the text changes.
    [[nodiscard]] std::string_view bytes() const;

    void mark(const std::vector<Diagnostic>& problems);
    [[nodiscard]] std::uint32_t cursorOffset() const;
    [[nodiscard]] std::uint32_t offsetOf(Position position) const;
    /// Selects a stretch and scrolls to it.
    void select(Span span);

private:
    void applyColors();
};

} // namespace steelyard::widgets
