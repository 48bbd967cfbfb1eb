#include "widgets/exchange/import_setup.h"

#include "core/analysis/exchange/suggestions.h"
#include "widgets/text.h"

#include <QFileInfo>
#include <QSettings>

namespace steelyard::widgets {
namespace {

QString settingOfHeadings(const exchange::Sheet& sheet) {
    std::string headings;
    for (const std::string& heading : sheet.header.cells) {
        headings += heading + '\n';
    }
    return "imports/" + QString::number(stableHash(headings), 16);
}

QVariantMap lastImportOf(const exchange::Sheet& sheet) {
    return QSettings().value(settingOfHeadings(sheet)).toMap();
}

const Field& sectionFor(const Pack& pack, const exchange::Sheet& sheet) {
    const Field* last = packSchema().field(lastImportOf(sheet).value("section").toString().toStdString());
    // The IDs in a sheet say more of its section than its headings do.
    const bool isForeign =
        last != nullptr && last->type.declares &&
        std::ranges::none_of(sheet.header.cells, [](const std::string& cell) { return sameId(cell, "id"); });
    return isForeign ? *last : exchange::likelySection(pack, sheet);
}

QList<QStringList> samplesOf(const exchange::Sheet& sheet) {
    constexpr qsizetype most = 4;
    constexpr qsizetype longest = 60;
    QList<QStringList> samples(std::ssize(sheet.header.cells));
    for (const exchange::SheetRow& row : sheet.rows) {
        for (qsizetype column = 0; column < samples.size(); ++column) {
            if (QStringList& seen = samples[column]; seen.size() < most && !row.cell(column).empty()) {
                if (const QString value = qt(row.cell(column)).left(longest).simplified(); !seen.contains(value)) {
                    seen << value;
                }
            }
        }
    }
    return samples;
}

ImportSetup recalledSetup(const Pack& pack, const ImportSource& source, const QVariantMap& last) {
    ImportSetup setup{.makeIds = last.value("makeIds").toBool(),
                      .addMissing = last.value("addMissing").toBool(),
                      .skipUnnamed = last.value("skipUnnamed").toBool(),
                      .isRecalled = true};
    for (const QString& fields : last.value("columns").toStringList()) {
        setup.columns.push_back({fields == "?" ? std::nullopt : std::optional(fields)});
    }
    setup.columns.resize(source.sheet.header.cells.size());
    const QStringList fill = last.value("fill").toStringList();
    for (qsizetype at = 0; at + 1 < fill.size(); at += 2) {
        // A table of suffixes has the headings of the table of prefixes.
        const std::string field = fill[at].toStdString();
        const std::string likely = exchange::ownField(*source.section, field).value_or("id") != "id"
                                       ? exchange::likelyFill(pack, *source.section, source.sheet, field)
                                       : "";
        const bool isSameFile = last.value("file").toString() == qt(source.sheet.file);
        setup.fill.emplace_back(fill[at], likely.empty() || isSameFile ? fill[at + 1] : qt(likely));
    }
    return setup;
}

} // namespace

ImportSource ImportSource::open(const Pack& pack, const QString& file, const exchange::SheetChoices& choices) {
    const QFileInfo info(file);
    ImportSource source{.sheet = exchange::openSheet(info.filesystemAbsoluteFilePath(), "id", choices)};
    if (choices.section.empty() && choices.tab.empty() && exchange::sectionsAmong(source.sheet.tabs) > 1) {
        source.book = exchange::openSectionSheets(info.filesystemAbsoluteFilePath());
        source.sheet = {.tabs = source.sheet.tabs};
    }
    source.sheet.file = info.fileName().toStdString();
    for (exchange::Sheet& sheet : source.book) {
        sheet.file = sheet.tab;
    }
    source.section = choices.section.empty() ? &sectionFor(pack, source.sheet) : packSchema().field(choices.section);
    std::ranges::transform(exchange::fieldPaths(pack, *source.section), std::back_inserter(source.paths), qt);
    source.samples = samplesOf(source.sheet);
    return source;
}

ImportSetup ImportSetup::of(const Pack& pack, const ImportSource& source) {
    if (const QVariantMap last = lastImportOf(source.sheet); last.value("section") == qt(source.section->key)) {
        return recalledSetup(pack, source, last);
    }
    const std::vector<std::string>& headings = source.sheet.header.cells;
    ImportSetup setup;
    for (const std::string& heading : headings) {
        const std::optional<std::string> field = exchange::ownField(*source.section, heading);
        setup.columns.push_back({field ? std::optional(qt(*field)) : std::nullopt});
    }
    for (const exchange::ColumnChoice& guess : exchange::likelyColumns(pack, *source.section, source.sheet.header)) {
        setup.columns.at(std::ranges::find(headings, guess.heading) - headings.begin()) = {qt(guess.field), true};
        setup.makeIds = setup.makeIds || guess.field == "id";
    }
    return setup;
}

void ImportSetup::remember(const ImportSource& source) const {
    QStringList fields;
    bool needsChoices = makeIds || addMissing || skipUnnamed || !fill.isEmpty();
    for (const Column& column : columns) {
        const std::string_view heading = source.sheet.header.cell(fields.size());
        fields << column.fields.value_or("?");
        needsChoices = needsChoices || fields.back() != qt(exchange::ownField(*source.section, heading).value_or("?"));
    }
    if (!needsChoices || columns.empty()) {
        QSettings().remove(settingOfHeadings(source.sheet));
        return;
    }
    QStringList values;
    for (const auto& [field, cell] : choices().fill) {
        values << qt(field) << qt(cell);
    }
    // The decimal mark is left out: the next file may come from another desk.
    QSettings().setValue(settingOfHeadings(source.sheet), QVariantMap{{"section", qt(source.section->key)},
                                                                      {"file", qt(source.sheet.file)},
                                                                      {"columns", fields},
                                                                      {"fill", values},
                                                                      {"makeIds", makeIds},
                                                                      {"addMissing", addMissing},
                                                                      {"skipUnnamed", skipUnnamed}});
}

exchange::ImportChoices ImportSetup::choices() const {
    exchange::ImportChoices choices{.others = others,
                                    .makeIds = makeIds,
                                    .addMissing = addMissing,
                                    .decimalMark = decimalMark,
                                    .skipUnnamed = skipUnnamed};
    for (std::size_t position = 0; position < columns.size(); ++position) {
        if (const std::optional<QString>& fields = columns[position].fields) {
            for (const QString& field : fields->split(',')) {
                choices.columns.push_back({.field = field.trimmed().toStdString(), .position = position});
            }
        }
    }
    for (const auto& [field, cell] : fill) {
        if (!field.isEmpty() && !cell.isEmpty()) {
            choices.fill.emplace_back(field.toStdString(), cell.toStdString());
        }
    }
    return choices;
}

} // namespace steelyard::widgets
