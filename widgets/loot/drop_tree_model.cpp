#include "widgets/loot/drop_tree_model.h"

#include "core/analysis/equipment/spoken.h"
#include "core/support/numbers.h"
#include "widgets/text.h"

namespace steelyard::widgets {
namespace {

/// A figure that is worked out, with the saved pack's in its tip if that differs.
Cell figureCell(double figure, std::optional<double> saved, Unit unit) {
    const auto words = [&](double number) {
        return unit == Unit::Chance ? qt(percentText(number)) : shown(equipment::spokenNumber(number));
    };
    Cell cell{.text = words(figure), .tip = qt(roundedText(figure)), .number = figure, .muted = figure == 0};
    if (saved && !nearlyEqual(*saved, figure)) {
        cell.tip = DropTreeModel::tr("As saved: %1").arg(words(*saved));
    }
    return cell;
}

} // namespace

void DropTreeModel::setActivity(const std::string& id) {
    if (std::exchange(activity_, id) != id) {
        yields_.clear();
        savedYields_.clear();
    }
    rows_ = rowsIn(*session().pack(), lines_);
    savedLines_.clear();
    if (session().isModified()) {
        rowsIn(*session().savedPack(), savedLines_);
    }
    refresh();
}

void DropTreeModel::takeYields() {
    for (const auto& [result, yields] :
         {std::pair(odds_.result(), &yields_), std::pair(odds_.savedResult(), &savedYields_)}) {
        yields->clear();
        const Table* tree = result != nullptr ? result->table("tree") : nullptr;
        for (std::size_t index = 0; tree != nullptr && index < tree->rows.size(); ++index) {
            const std::vector<Datum>& row = tree->rows[index];
            (*yields)[shownText(row.front(), Unit::Number)] = {numberOf(row.rbegin()[1]), numberOf(row.back())};
        }
    }
    refresh();
}

Path DropTreeModel::rowOf(const Path& value) const {
    const auto found = std::ranges::find_if(
        lines_, [&](const auto& line) { return line.second.record == value.first(4) || line.second.opened == value; });
    return found != lines_.end() ? Path::parse(found->first) : Path{};
}

std::vector<PathModel::Row> DropTreeModel::rowsIn(const Pack& pack, Lines& lines) const {
    lines.clear();
    std::vector<Row> roots;
    const equipment::Content& content = pack.content().equipment;
    if (const auto activity = content.activities.find(activity_)) {
        for (const equipment::DropNode& root : dropTree(content, content.activities[activity])) {
            roots.push_back(unfold(content, root, {}, lines));
        }
    }
    return roots;
}

PathModel::Row DropTreeModel::unfold(const equipment::Content& content, const equipment::DropNode& node,
                                     const Path& above, Lines& lines) {
    const equipment::DropTable& table = content.dropTables[node.table];
    Line line{.record = {"drop_tables", table.id},
              .opened = {"drop_tables", table.id},
              .name = qt(table.label()),
              .gives = node.entry ? shown(describeNode(content, node)) : QString(),
              .chance = node.chance,
              .perHour = node.perHour};
    if (node.entry) {
        const equipment::DropEntry& entry = table.entries[node.entry];
        line.record = line.record / "entries" / entry.id;
        line.opened = entry.table ? Path{"drop_tables", content.dropTables[entry.table].id} : Path{};
        line.name = qt(entry.label());
        line.isEntry = true;
        line.givesNothing = entry.nothing;
    }
    Row row{above / line.record.back()};
    lines[row.path.str()] = std::move(line);
    for (const equipment::DropNode& child : node.children) {
        row.children.push_back(unfold(content, child, row.path, lines));
    }
    return row;
}

std::vector<PathModel::Heading> DropTreeModel::headings() const {
    return {{tr("Table and entry")},
            {tr("Gives")},
            {tr("Weight"), tr("How often a roll picks the entry, beside the others of its table"), true},
            {tr("Rolls"), tr("How many entries one opening of the table picks"), true},
            {tr("Chance"), tr("That one roll picks the entry: its share of its table's weights"), true},
            {},
            {tr("An hour"), tr("How often it is opened or picked by this way. Type a table's own rate here"), true},
            {tr("Items"), tr("Items an hour, from this and all beneath it"), true},
            {tr("Matches"), tr("Those of the items an hour that are what the player wants"), true}};
}

Cell DropTreeModel::yieldCell(const Path& row, int column) const {
    const auto now = yields_.find(row.str());
    const auto saved = savedYields_.find(row.str());
    if (now == yields_.end()) {
        return {};
    }
    const std::size_t which = column - Items;
    return figureCell(now->second[which],
                      saved != savedYields_.end() ? std::optional(saved->second[which]) : std::nullopt, Unit::Number);
}

Cell DropTreeModel::cell(const Path& row, int column) const {
    const auto found = lines_.find(row.str());
    if (found == lines_.end()) {
        return {};
    }
    const Line& line = found->second;
    const auto saved = [&](double Line::* figure) {
        const auto before = savedLines_.find(row.str());
        return before != savedLines_.end() ? std::optional(before->second.*figure) : std::nullopt;
    };
    Cell made;
    if (column == Name) {
        made = {.text = line.name, .tip = qt(line.record.str()), .bold = !line.isEntry};
    } else if (column == Gives) {
        made = {.text = line.gives, .tip = line.gives, .muted = line.givesNothing};
    } else if (column == Weight && line.isEntry) {
        return valueCell(session(), line.record / "weight");
    } else if (column == Rolls && !line.opened.empty()) {
        return valueCell(session(), line.opened / "rolls");
    } else if (column == Chance && line.isEntry) {
        made = figureCell(line.chance, saved(&Line::chance), Unit::Chance);
    } else if (column == Bar && line.isEntry) {
        made.bar = line.chance;
        made.savedBar = saved(&Line::chance) != made.bar ? saved(&Line::chance) : std::nullopt;
    } else if (column == PerHour && !line.isEntry) {
        return valueCell(session(), {"activities", activity_, "drops", line.record.back()});
    } else if (column == PerHour) {
        made = figureCell(line.perHour, saved(&Line::perHour), Unit::Number);
    } else if (column >= Items && !line.givesNothing) {
        made = yieldCell(row, column);
    }
    // It cannot be typed in, but it tells the inspector where the cursor is.
    made.path = line.record;
    return made;
}

} // namespace steelyard::widgets
