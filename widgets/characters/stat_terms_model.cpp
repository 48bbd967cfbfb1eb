#include "widgets/characters/stat_terms_model.h"

#include "core/support/numbers.h"
#include "widgets/text.h"

namespace steelyard::widgets {
namespace {

/// A row of a result's table, read by the keys of its columns.
class KeyedRow {
public:
    KeyedRow(const Table& table, const std::vector<Datum>& row) : table_(table), row_(row) {}

    [[nodiscard]] bool has(std::string_view key) const { return positionOf(key) < row_.size(); }
    [[nodiscard]] double number(std::string_view key) const { return std::get<double>(row_[positionOf(key)]); }
    [[nodiscard]] std::string text(std::string_view key) const {
        return shownText(row_[positionOf(key)], Unit::Number, translated);
    }

private:
    [[nodiscard]] std::size_t positionOf(std::string_view key) const {
        return std::ranges::find(table_.columns, key, &Column::key) - table_.columns.begin();
    }

    const Table& table_;
    const std::vector<Datum>& row_;
};

QString signedText(double number) {
    return (number > 0 ? "+" : "") + qt(roundedText(number));
}

QString termText(std::string_view step, double amount) {
    if (step == "add") {
        return signedText(amount);
    }
    if (step == "percent") {
        return signedText(amount) + '%';
    }
    if (step == "more") {
        return "× " + qt(roundedText(1 + amount / 100));
    }
    return (step == "class" || step == "formula" ? "" : "→ ") + qt(roundedText(amount));
}

/// The order in which the steps apply.
std::ptrdiff_t rankOfStep(std::string_view step) {
    constexpr std::array<std::string_view, 5> steps{"formula", "class", "add", "percent", "more"};
    return std::ranges::find(steps, step) - steps.begin();
}

} // namespace

void StatTermsModel::setResult(const Result* result, const Result* saved, const std::string& loadout) {
    rows_.clear();
    cells_.clear();
    if (headings_.empty() || result != nullptr) {
        headings_ = {{tr("Stat")}, {tr("Value"), {}, true}, {tr("Workings")}};
    }
    if (result != nullptr) {
        addStats(*result->table("stats"), saved);
        addTerms(*result->table("term_paths"), loadout);
    }
    refresh();
}

void StatTermsModel::addStats(const Table& stats, const Result* saved) {
    if (std::ranges::count(stats.columns, "versus", &steelyard::Column::key) > 0) {
        // The loadouts' names would take the room that the terms need.
        headings_ = {{tr("Stat")},
                     {tr("This"), shown(stats.columns[ValueColumn + 1].label), true},
                     {tr("Other"), shown(stats.columns[OtherColumn + 1].label), true},
                     {tr("Gain"), tr("This loadout less the other"), true}};
    }
    for (const std::vector<Datum>& data : stats.rows) {
        const KeyedRow row(stats, data);
        const Path path{"stats", row.text("stat")};
        const bool derived = session().find(path / "formula") != nullptr;
        rows_.push_back({path});
        std::array<Cell, 4>& cells = cells_[path.steps];
        cells[NameColumn] = {.text = qt(row.text("name")), .tip = qt(path.back()), .path = path, .bold = derived};
        Cell& value = cells[ValueColumn];
        value = {.text = qt(row.text("value")), .number = row.number("value"), .bold = true};
        const Metric* before = saved != nullptr ? saved->metric("stat." + path.back()) : nullptr;
        if (before != nullptr && before->value != Datum(*value.number)) {
            value.unsaved = true;
            value.tip = tr("As saved: %1").arg(qt(shownText(before->value, Unit::Number)));
        }
        if (row.has("versus")) {
            const double difference = row.number("difference");
            cells[OtherColumn] = {.text = qt(row.text("versus")), .number = row.number("versus"), .bold = true};
            cells[DifferenceColumn] = {.text = signedText(difference), .number = difference, .muted = difference == 0};
        } else if (const QString workings = qt(row.text("workings")); workings != value.text) {
            cells[OtherColumn] = {.text = workings, .tip = workings, .muted = true};
        }
    }
    std::ranges::stable_partition(rows_, [this](const Row& row) { return cells_[row.path.steps][NameColumn].bold; });
}

// A term that both loadouts have takes one row.
void StatTermsModel::addTerms(const Table& terms, const std::string& loadout) {
    for (const std::vector<Datum>& data : terms.rows) {
        const KeyedRow term(terms, data);
        const int column = sameId(term.text("loadout"), loadout) ? ValueColumn : OtherColumn;
        const std::string step = term.text("step");
        Row& stat = *std::ranges::find(rows_, Path{"stats", term.text("stat")}, &Row::path);
        const Path like = stat.path / rankOfStep(step) / term.text("source");
        std::size_t copy = 0;
        while (cells_[(like / copy).steps][column].number) {
            ++copy;
        }
        std::array<Cell, 4>& cells = cells_[(like / copy).steps];
        if (cells[NameColumn].path.empty()) {
            const QString source = qt(term.text("source"));
            cells[NameColumn] = {.text = source, .tip = source, .path = Path::parse(term.text("path"))};
            const auto rank = [](const Row& row) { return row.path[2]; };
            stat.children.insert(std::ranges::upper_bound(stat.children, like[2], {}, rank), {like / copy});
        }
        cells[column] = {.text = termText(step, term.number("amount")), .number = term.number("amount")};
        if (!compares()) {
            cells[NameColumn].text.prepend(std::exchange(cells[column].text, {}) + "   ");
        }
    }
}

Cell StatTermsModel::cell(const Path& row, int column) const {
    const auto found = cells_.find(row.steps);
    if (found == cells_.end()) {
        return {};
    }
    Cell made = found->second[column];
    made.path = found->second[NameColumn].path;
    return made;
}

} // namespace steelyard::widgets
