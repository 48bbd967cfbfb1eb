#pragma once

// From what is typed or pasted into cells to the edits that it means.

#include "core/pack/draft.h"
#include "core/pack/pack.h"
#include "widgets/models/cell.h"

namespace steelyard::widgets {

struct CellEdit {
    Path path;
    /// Empty to give the value back its default.
    std::string yaml;
};

/// Whether this is `*1.1`, `/2`, `+5` or `-=5`, typed where there are numbers. A plain `-5` is a negative number.
bool isArithmetic(const Cell& cell, const QString& typed);

// These throw Error, with the cell's path.
/// Arithmetic changes every number in the cell, and nothing in an empty one.
std::vector<CellEdit> typedEdits(const PackSession& session, const Cell& cell, const QString& typed);
/// For text as copiedText gives it, or a spreadsheet does. There is no edit if the cell says that already.
std::optional<CellEdit> pastedEdit(const Cell& cell, const QString& pasted);

/// The cell for a spreadsheet in the user's locale. Text that one would take for a formula gets an apostrophe first.
QString copiedText(const Cell& cell);
/// Text that is not a number, as copiedText gives it; and the reverse.
QString guardedText(const QString& text);
QString unguardedText(const QString& text);

/// With `checked`, throws Error if an edited value would have an error that `before` does not have.
void makeEdits(Draft& draft, const Pack& before, const std::vector<CellEdit>& edits, bool checked);
/// An Error becomes the session's refusal, which names the path at fault.
bool attempt(PackSession& session, const std::function<bool()>& action);

} // namespace steelyard::widgets
