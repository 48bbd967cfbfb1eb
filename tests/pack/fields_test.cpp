#include "core/document/files.h"
#include "core/pack/schema.h"
#include "core/support/numbers.h"
#include "tests/test_support.h"

using namespace steelyard;

namespace {

std::string rangeOf(const Type& type) {
    // Bounds this wide only keep sums finite.
    const bool hasMin = type.min > -1e9;
    const bool hasMax = type.max < 1e15;
    if (hasMin && !type.excludesMin) {
        return hasMax ? ", " + roundedText(type.min) + " to " + roundedText(type.max)
                      : ", from " + roundedText(type.min);
    }
    return (hasMin ? ", above " + roundedText(type.min) : "") + (hasMax ? ", up to " + roundedText(type.max) : "");
}

std::string nameOf(const Type& type) {
    switch (type.kind) {
    case Kind::Number:
    case Kind::Whole:
    case Kind::Formula:
        return (type.kind == Kind::Number ? "number" : (type.kind == Kind::Whole ? "whole number" : "formula")) +
               rangeOf(type);
    case Kind::Choice:
        return listOf(type.words).str();
    case Kind::Reference:
        return "ID in " + listOf(type.words).str();
    case Kind::List:
        return "list of " + nameOf(*type.element);
    case Kind::Map:
        return "{" + nameOf(*type.key) + ": " + nameOf(*type.element) + "}";
    default:
        return std::map<Kind, std::string>{{Kind::Text, "text"},
                                           {Kind::Word, "ID"},
                                           {Kind::Flag, "true or false"},
                                           {Kind::Color, "colour"},
                                           {Kind::Script, "file"},
                                           {Kind::LevelRange, "level or range"},
                                           {Kind::Record, "record"},
                                           {Kind::BoardSize, "3 to 26"},
                                           {Kind::Weight, "number, or list of {tag: number}"},
                                           {Kind::PathMap, "{path: value}"}}
            .at(type.kind);
    }
}

std::string rowsOf(const Type& type, const std::string& prefix) {
    std::string rows = type.element ? rowsOf(*type.element, prefix + "*.") : "";
    for (const Field& field : type.fields) {
        if (field.key != "name" && field.key != "notes") {
            rows += "| `" + prefix + field.key + "` | " + nameOf(field.type) + " | " +
                    (field.required ? "required" : field.fallback) + " | " + field.help.str() + " |\n" +
                    rowsOf(field.type, prefix + field.key + ".");
        }
    }
    return rows;
}

} // namespace

class FieldsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theReferencePageIsTheSchema() {
        std::string page =
            "# Fields\n\nThis page is made from the schema. `*` stands for an ID or a list position. Records "
            "may also have `name`, `notes` and\n`x-` keys. [format.md](format.md) has the general rules.\n";
        for (const Field& section : packSchema().fields) {
            page += "\n## " + section.key + "\n\n" + section.help.str() +
                    ".\n\n| Field | Type | Default | Meaning |\n|---|---|---|---|\n" +
                    rowsOf(section.type.element ? *section.type.element : section.type, "");
        }
        if (qEnvironmentVariableIsSet("STEELYARD_WRITE_DOCS")) {
            writeFile(STEELYARD_FIELDS_PAGE, page);
        }
        QVERIFY2(readFile(STEELYARD_FIELDS_PAGE) == page, "run: STEELYARD_WRITE_DOCS=1 ./dev test -R fields");
    }
};

QTEST_APPLESS_MAIN(FieldsTest)
#include "fields_test.moc"
