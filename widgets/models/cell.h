#pragma once

#include "core/pack/schema.h"
#include "core/support/path.h"

#include <QColor>
#include <QString>

#include <optional>

namespace steelyard::widgets {

class PackSession;

/// All that one cell of any table or tree shows, and what editing it changes.
struct Cell {
    QString text;
    QString tip;
    /// The value that typing sets. A cell with no type cannot be typed in.
    Path path;
    const Type* type = nullptr;
    /// What an editor starts with.
    QString editText;

    std::optional<bool> checked;
    /// A bar from 0 to 1, and a mark where it stood when saved.
    std::optional<double> bar;
    std::optional<double> savedBar;
    QColor swatch;
    /// Sorts by this and not by its text, and is aligned as a number.
    std::optional<double> number;

    /// It shows a default or a remark, not something that is written.
    bool muted = false;
    bool bold = false;
    bool centred = false;
    bool unsaved = false;
    bool faulty = false;
};

/// The cell for the value at a path, written or not.
Cell valueCell(const PackSession& session, const Path& path);
/// A record's name, with its ID and notes in the tip.
Cell recordCell(const PackSession& session, const Path& record);
/// Marks the cell if the value at `path` has an error, or differs from the saved one.
void markState(Cell& cell, const PackSession& session, const Path& path);

/// What a person typed for a value of this type, as YAML. Lists and maps need no brackets.
std::string yamlOfTyped(const QString& typed, const Type& type);
/// The keywords, IDs or scripts that a value of this type can be.
QStringList choicesFor(const PackSession& session, const Type& type);
bool takesNumber(const Type& type);

} // namespace steelyard::widgets
