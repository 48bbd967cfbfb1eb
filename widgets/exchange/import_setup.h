#pragma once

// A sheet that is open for import, and what the user has chosen for it. All of this may run off the UI thread.

#include "core/analysis/exchange/import.h"

#include <QStringList>

namespace steelyard::widgets {

struct ImportSource {
    exchange::Sheet sheet;
    const Field* section = nullptr;
    /// Where a whole workbook is imported, its sheets that are named for sections. `sheet` then has only names.
    std::vector<exchange::Sheet> book;
    /// What a column can go to.
    QStringList paths;
    /// By column, its first few different values.
    QList<QStringList> samples;

    /// With no section in `choices`, it takes the one that such a sheet went to last, or the likeliest. With no tab
    /// either, a workbook of several sections is taken whole.
    static ImportSource open(const Pack& pack, const QString& file, const exchange::SheetChoices& choices);
};

struct ImportSetup {
    struct Column {
        /// Paths with commas between; empty to leave the column out, and nothing while that is undecided.
        std::optional<QString> fields;
        bool isGuess = false;
    };

    std::vector<Column> columns;
    /// Paths and cells for new records. One that lacks either does not count.
    QList<std::pair<QString, QString>> fill;
    /// For a whole workbook, which has no list of columns.
    exchange::OtherColumns others = exchange::OtherColumns::Refuse;
    bool makeIds = false;
    bool addMissing = false;
    bool skipUnnamed = false;
    exchange::DecimalMark decimalMark = exchange::DecimalMark::Unknown;
    bool isRecalled = false;

    /// As for the last sheet with these headings, or else as the headings suggest.
    static ImportSetup of(const Pack& pack, const ImportSource& source);
    void remember(const ImportSource& source) const;
    [[nodiscard]] exchange::ImportChoices choices() const;
};

} // namespace steelyard::widgets
