#pragma once

#include "core/analysis/chart.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace steelyard {

/// Words of ours in a table's cell, which the editor translates. Files and scripts get them in English.
struct Phrase {
    explicit Phrase(Message message) : words(std::move(message)) {}
    bool operator==(const Phrase&) const = default;

    Message words;
};

/// Null, a number, text that is never translated, or a phrase.
using Datum = std::variant<std::monostate, double, std::string, Phrase>;

/// Text or a phrase; nothing for a number or null.
std::optional<std::string> textOf(const Datum& datum, const Message::Translator& translate = {});

struct Interval {
    double low = 0;
    double high = 0;
};

struct Metric {
    std::string name;
    Datum value;
    Unit unit = Unit::Number;
    /// For a value that is sampled (95%) or approximated.
    std::optional<Interval> interval;
};

struct Column {
    /// The fixed name in JSON and CSV.
    std::string key;
    Message label;
    Unit unit = Unit::Number;
};

struct Table {
    /// A fixed name, for `--csv` and for panels.
    std::string id;
    Message title;
    std::vector<Column> columns;
    std::vector<std::vector<Datum>> rows;
    /// Too long or too fine to print unasked. It is still in JSON and CSV.
    bool detail = false;
};

enum class Method { Exact, Sampled };

/// The answer of any analysis. People read the findings, tables and charts; programs read the metrics.
struct Result {
    Method method = Method::Exact;
    /// The key figures, as whole sentences.
    std::vector<Message> findings;
    std::vector<Metric> metrics;
    std::vector<Table> tables;
    /// The most telling first.
    std::vector<Chart> charts;

    // Each gives null if there is none of that name.
    [[nodiscard]] const Metric* metric(std::string_view name) const;
    [[nodiscard]] const Table* table(std::string_view id) const;
    [[nodiscard]] const Chart* chart(std::string_view id) const;
    /// Throws Error if there is no such metric, or it is not a number.
    [[nodiscard]] double number(std::string_view name) const;
};

/// For people.
std::string shownText(const Datum& datum, Unit unit, const Message::Translator& translate = {});

} // namespace steelyard
