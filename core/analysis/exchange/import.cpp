#include "core/analysis/exchange/import.h"

#include "core/analysis/exchange/record_yaml.h"
#include "core/analysis/exchange/row_meaning.h"
#include "core/analysis/exchange/row_splitter.h"
#include "core/analysis/validation.h"
#include "core/document/node_text.h"
#include "core/pack/mentions.h"
#include "core/pack/path_schema.h"
#include "core/pack/record_batch.h"
#include "core/pack/scalar_reader.h"

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

namespace steelyard::exchange {
namespace {

/// What one cell asks for.
struct Wish : CellChange {
    const Type* type = nullptr;
    CellForm form = CellForm::Text;
    /// Empty until the cell is found to differ from the pack.
    std::string yaml;
};

/// As nodeAt, but at any depth of the studio's own data.
const Node* writtenAt(const Pack& pack, const Path& path) {
    if (const Node* node = nodeAt(pack, path); node != nullptr || path.size() <= 3) {
        return node;
    }
    const Node* owner =
        std::ranges::any_of(path.parent().steps, isStudioKey) ? writtenAt(pack, path.parent()) : nullptr;
    return owner != nullptr ? entryValue(*owner, path.back()) : nullptr;
}

/// Whether a field that is left out means this already.
bool isDefault(const Pack& pack, const Wish& wish, const std::string& yaml) {
    const Field* field = pack.root().find(wish.path.parent()) != nullptr ? typeSteps(wish.path).back().field : nullptr;
    return field != nullptr && !field->fallback.empty() &&
           saysTheSame(*Document::fromBytes(field->fallback)->roots().front(), yaml, wish.type);
}

class Importer {
public:
    Importer(PackPtr pack, const Field& section, const Sheet& sheet, const ImportChoices& choices, std::stop_token stop)
        : before_(std::move(pack)), section_(section), sheet_(sheet), choices_(choices), stop_(std::move(stop)),
          mapping_(mapColumns(section, sheet.header, choices.columns, choices.others)), style_(numberStyle()) {
        plan_.problems = mapping_.problems;
        const auto width = [](const SheetRow& row) { return row.cells.size(); };
        const std::size_t narrowest =
            sheet.rows.size() > 1 ? width(*std::ranges::min_element(sheet.rows, {}, width)) : 0;
        usualWidth_ = std::max(width(sheet.header), narrowest);
        targets_.assign(mapping_.columns.begin(), mapping_.columns.end());
        targets_.push_back(targetNamed(section, "name"));
        for (const auto& [field, cell] : choices.fill) {
            targets_.push_back(targetNamed(section, field));
        }
        overlaps_ = overlapsAmong(targets_);
    }

    /// Gives the edited pack, which has yet to be checked.
    PackPtr edit() {
        if (mapping_.id) {
            for (const SheetRow& row : sheet_.rows) {
                namedIds_.insert(idOfName(row.cell(*mapping_.id)));
            }
            std::ranges::for_each(sheet_.rows, [&](const SheetRow& row) { readRow(row); });
        }
        // A change to an anchor moves its aliases too, and then their own cells have to be written.
        PackPtr pack = before_;
        for (auto edits = editsFor(*pack); plan_.problems.empty() && !edits.empty(); edits = editsFor(*pack)) {
            pack = edited(pack, edits);
        }
        checkStop();
        return pack;
    }

    [[nodiscard]] bool isRefused() const { return !plan_.problems.empty(); }
    [[nodiscard]] bool hasRowOf(const Path& path) const {
        return path.size() >= 2 && sameId(path[0], section_.key) && lines_.contains(path[1]);
    }

    void refuseFor(const Pack& after, const Diagnostic& error) {
        blame(error.path, error.message);
        offerRemedy(after, error.path, plan_.problems.back());
    }

    void moveInto(ImportPlan& whole, std::size_t sheet) {
        std::ranges::stable_sort(plan_.problems, {}, &SheetProblem::line);
        if (!std::ranges::is_sorted(plan_.changes, {}, &CellChange::line)) {
            std::ranges::stable_sort(plan_.changes, {}, &CellChange::line);
        }
        for (SheetProblem& problem : plan_.problems) {
            whole.problems.emplace_back(std::move(problem)).sheet = sheet;
        }
        std::ranges::move(plan_.changes, std::back_inserter(whole.changes));
        std::ranges::move(plan_.added, std::back_inserter(whole.added));
        std::ranges::move(plan_.renumbered, std::back_inserter(whole.renumbered));
    }

private:
    void checkStop() const {
        if (stop_.stop_requested()) {
            throw Cancelled();
        }
    }

    [[nodiscard]] bool isWorkbook() const { return !sheet_.tabs.empty(); }

    [[nodiscard]] NumberStyle numberStyle() const {
        if (choices_.decimalMark != DecimalMark::Unknown) {
            return {choices_.decimalMark == DecimalMark::Comma, choices_.decimalMark, true};
        }
        std::vector<std::string_view> numbers;
        for (const MappedColumn& column : mapping_.columns) {
            if (column.type != nullptr && takesNumber(column.type)) {
                for (const SheetRow& row : sheet_.rows) {
                    if (!row.cell(column.position).empty() && row.form(column.position) == CellForm::Text) {
                        numbers.push_back(row.cell(column.position));
                    }
                }
            }
        }
        return NumberStyle::of(sheet_.separator, numbers);
    }

    void refuse(int line, std::size_t column, Message cause, Remedy remedy = Remedy::None) {
        plan_.problems.push_back({line, column, std::move(cause), remedy});
    }

    bool givesValue(const SheetRow& row, std::size_t position) {
        const Message fault = faultOfCell(row, position);
        if (!fault.empty()) {
            refuse(row.line, position + 1, fault);
        }
        return fault.empty();
    }

    /// Nothing if the row is refused.
    std::optional<std::string> claimId(const SheetRow& row) {
        const std::string_view cell = row.cell(*mapping_.id);
        if (cell.empty()) {
            refuse(row.line, *mapping_.id + 1, Core::tr("this row has no ID"), Remedy::SkipUnnamed);
            return std::nullopt;
        }
        const std::string stem = choices_.makeIds ? idOfName(cell) : std::string(cell);
        std::string id = stem;
        if (choices_.makeIds && !stem.empty() && lines_.contains(stem)) {
            int& number = repeats_.try_emplace(stem, 1).first->second;
            while (namedIds_.contains(id)) {
                id = stem + '_' + std::to_string(++number);
            }
            plan_.renumbered.emplace_back(row.line, id);
        }
        try {
            if (id.empty()) {
                throw Error(Core::tr("'%1' has no letter or digit to make an ID of").arg(cell));
            }
            if (isFormulaFault(cell) && !isWorkbook() && before_->root().find({section_.key, id}) == nullptr) {
                refuse(row.line, *mapping_.id + 1, failedFormula(cell));
                return std::nullopt;
            }
            checkId(id);
            if (const auto [first, isNew] = lines_.try_emplace(id, row.line); !isNew) {
                throw Error(Core::tr("'%1' is given twice: at %2 and at %3")
                                .arg(id, placeOf(first->second), placeOf(row.line)));
            }
            return id;
        } catch (const Error& error) {
            refuse(row.line, *mapping_.id + 1, error.message(), choices_.makeIds ? Remedy::None : Remedy::MakeIds);
            return std::nullopt;
        }
    }

    [[nodiscard]] std::string placeOf(int line) const { return sheet_.file + ':' + std::to_string(line); }

    /// Says whether the last row is, or may be, one of totals and no record.
    bool passesOverTotals() {
        const std::string_view label = sheet_.rows.back().cell(*mapping_.id);
        if (sheet_.rows.size() < 2 || !meansTotal(label) ||
            before_->root().find({section_.key, choices_.makeIds ? idOfName(label) : std::string(label)}) != nullptr) {
            return false;
        }
        if (!endsInSum(sheet_.rows, style_)) {
            refuse(
                sheet_.rows.back().line, *mapping_.id + 1,
                Core::tr("'%1' may be a row of totals; delete the row or, if it is a record, move it up").arg(label));
        }
        return true;
    }

    /// Says whether the row may be a record, and refuses one of the wrong shape.
    bool checkShape(const SheetRow& row) {
        if ((choices_.skipUnnamed && row.cell(*mapping_.id).empty()) ||
            (&row == &sheet_.rows.back() && passesOverTotals())) {
            return false;
        }
        if (isOtherHeader(row, sheet_.header, *mapping_.id, section_) &&
            before_->root().find({section_.key, std::string(row.cell(*mapping_.id))}) == nullptr) {
            refuse(row.line, 1,
                   Core::tr("this row is the header of a second table; give each table a sheet of its own"));
            return false;
        }
        if (std::optional<SheetProblem> stray = strayCellIn(row, sheet_.separator, mapping_.isSettled)) {
            plan_.problems.push_back(std::move(*stray));
        } else if (auto split = sheet_.separator == ',' ? splitNumberIn(row, usualWidth_) : std::nullopt) {
            plan_.problems.push_back(std::move(*split));
        }
        return true;
    }

    void readRow(const SheetRow& row) {
        checkStop();
        const std::optional<std::string> id =
            checkShape(row) && givesValue(row, *mapping_.id) ? claimId(row) : std::nullopt;
        if (!id) {
            return;
        }
        const Value* known = before_->root().find({section_.key, *id});
        const Path record{section_.key, known != nullptr ? known->step : *id};
        const std::size_t first = wishes_.size();
        // By target, the column that has given it, counted from 1.
        std::vector<std::size_t> givers(targets_.size());
        // Gives the earlier column that is in its way, or 0.
        const auto wishFor = [&](std::size_t target, std::string_view cell, std::size_t position) -> std::size_t {
            for (const std::size_t other : overlaps_[target]) {
                if (givers[other] > 0) {
                    return givers[other];
                }
            }
            givers[target] = position + 1;
            Path path = record;
            path.steps.insert(path.steps.end(), targets_[target].field.steps.begin(),
                              targets_[target].field.steps.end());
            wishes_.push_back({{std::move(path), {}, std::string(cell), row.line, position + 1},
                               targets_[target].type,
                               target < mapping_.columns.size() ? row.form(position) : CellForm::Text});
            return 0;
        };
        std::size_t target = 0;
        for (const MappedColumn& column : mapping_.columns) {
            const std::string_view cell = row.cell(column.position);
            const bool counts = !cell.empty() && givesValue(row, column.position);
            if (const std::size_t rival = counts ? wishFor(target, cell, column.position) : 0; rival > 0) {
                refuse(
                    row.line, column.position + 1,
                    Core::tr("columns %1 and %2 both give '%3'").arg(rival, column.position + 1, column.field.str()));
            }
            ++target;
        }
        if (known != nullptr) {
            return;
        }
        plan_.added.push_back(record);
        const std::size_t ownCells = wishes_.size();
        if (const std::string_view name = row.cell(*mapping_.id); choices_.makeIds && name != *id) {
            wishFor(target, name, *mapping_.id);
        }
        for (const auto& [field, cell] : choices_.fill) {
            if (++target; !withoutPadding(cell).empty()) {
                wishFor(target, withoutPadding(cell), *mapping_.id);
            }
        }
        // A name and a type read best at the top.
        const auto deeper = std::stable_partition(wishes_.begin() + ownCells, wishes_.end(),
                                                  [](const Wish& wish) { return wish.path.size() == 3; });
        std::rotate(wishes_.begin() + first, wishes_.begin() + ownCells, deeper);
        if (wishes_.size() == first) {
            emptyRecords_.push_back(record);
        }
    }

    /// Gives the wish its YAML, unless the pack says that already.
    bool differs(const Pack& pack, Wish& wish) {
        const Node* node = writtenAt(pack, wish.path);
        const std::string written = node != nullptr ? cellOf(*node, wish.type).text : "";
        if (withoutPadding(withLineFeeds(written)) == wish.after) {
            return false;
        }
        if (!isWorkbook() && isFormulaFault(wish.after)) {
            throw Error(failedFormula(wish.after));
        }
        // A workbook tells numbers from text: a number's point marks decimals, and the studio's own text is text.
        const bool isLiteral =
            wish.form == CellForm::Number || (isWorkbook() && wish.type == nullptr && !style_.isStated);
        const std::string yaml = yamlOfCell(pack, wish.after, wish.type, isLiteral ? NumberStyle() : style_);
        if (node != nullptr ? saysTheSame(*node, yaml, wish.type) : isDefault(pack, wish, yaml)) {
            return false;
        }
        wish.before = written;
        wish.yaml = yaml;
        return true;
    }

    void addIfMissing(const Type* reference, const std::string& id) {
        if (reference == nullptr || reference->kind != Kind::Reference || !isValidId(id) ||
            referredRecord(before_->root(), *reference, id) != nullptr) {
            return;
        }
        const Path record{reference->words.front(), id};
        if (!(record[0] == section_.key && lines_.contains(id)) && missing_.insert(record.str()).second) {
            plan_.added.push_back(record);
            emptyRecords_.push_back(record);
        }
    }

    void addMissingOf(const Wish& wish) {
        for (const TypedStep& step : typeSteps(wish.path)) {
            addIfMissing(step.container != nullptr ? step.container->key.get() : nullptr, step.key);
        }
        if (wish.type != nullptr && (wish.type->kind == Kind::Reference || wish.type->isCompound())) {
            for (const auto& [reference, id] : referencesIn(wish.yaml, *wish.type)) {
                addIfMissing(reference, id);
            }
        }
    }

    /// Says whether it is one.
    bool listIfChange(const Pack& pack, Wish& wish) {
        try {
            if (wish.yaml.empty() && differs(pack, wish)) {
                plan_.changes.push_back(static_cast<const CellChange&>(wish));
                if (choices_.addMissing) {
                    addMissingOf(wish);
                }
                return true;
            }
        } catch (const DoubtfulNumber& doubt) {
            refuse(wish.line, wish.column, about(wish.path, doubt.message()), Remedy::Decimal);
        } catch (const Error& error) {
            refuse(wish.line, wish.column, about(wish.path, error.message()));
        }
        return false;
    }

    [[nodiscard]] RecordEdit setting(const Path& path, std::string yaml) const {
        return {path, [this, path, yaml = std::move(yaml)](Draft& draft) {
                    checkStop();
                    draft.set(path, yaml);
                }};
    }

    std::vector<RecordEdit> editsFor(const Pack& pack) {
        std::vector<RecordEdit> edits;
        for (auto wish = wishes_.begin(); wish != wishes_.end();) {
            checkStop();
            const Path record = wish->path.first(2);
            std::vector<PlacedYaml> values;
            for (const int line = wish->line; wish != wishes_.end() && wish->line == line; ++wish) {
                if (listIfChange(pack, *wish)) {
                    values.push_back({wish->path, wish->yaml});
                }
            }
            const bool isNew = !values.empty() && pack.root().find(record) == nullptr;
            if (std::optional<std::string> whole = isNew ? wholeRecordYaml(values) : std::nullopt) {
                edits.push_back(setting(record, std::move(*whole)));
                continue;
            }
            for (const auto& [path, yaml] : values) {
                edits.push_back(setting(path, yaml));
            }
        }
        for (const Path& record : std::exchange(emptyRecords_, {})) {
            edits.push_back(RecordEdit::setting(record, "{}"));
        }
        return edits;
    }

    PackPtr edited(const PackPtr& pack, const std::vector<RecordEdit>& edits) {
        Draft draft(pack->sources());
        try {
            editRecords(draft, edits);
        } catch (const Error& error) {
            checkStop();
            blame(error.path(), error.message());
            return pack;
        }
        return Pack::read(draft.sources());
    }

    static Message about(const Path& path, const Message& cause) {
        return path.empty() ? cause : Core::tr("%1 [%2]").arg(cause, path.str());
    }

    void offerRemedy(const Pack& pack, const Path& path, SheetProblem& problem) const {
        const Value& value = pack.root().nearest(path);
        const Value& word = value.key != nullptr && !value.key->valid ? *value.key : value;
        if (!word.valid && word.type->kind == Kind::Reference && !choices_.addMissing) {
            problem.remedy = Remedy::AddMissing;
            return;
        }
        const auto lacking = std::ranges::find_if(value.type->fields, [&](const Field& field) {
            return field.required && value.child(field.key) == nullptr;
        });
        if (lacking != value.type->fields.end() && hasRowOf(path) && before_->root().find(path.first(2)) == nullptr) {
            Path field = value.path() / lacking->key;
            field.steps.erase(field.steps.begin(), field.steps.begin() + 2);
            problem.remedy = Remedy::Fill;
            problem.field = field.str();
        }
    }

    /// Places a fault of the edited pack at the cell that caused it, or else at its row, or else at the header.
    void blame(const Path& path, const Message& cause) {
        const int line = hasRowOf(path) ? lines_.at(path[1]) : sheet_.header.line;
        const auto cells = std::ranges::equal_range(wishes_, line, {}, &Wish::line);
        const auto cell = std::ranges::find_if(cells, [&](const Wish& wish) { return path.startsWith(wish.path); });
        refuse(line, cell != cells.end() ? cell->column : *mapping_.id + 1, about(path, cause));
    }

    PackPtr before_;
    const Field& section_;
    const Sheet& sheet_;
    const ImportChoices& choices_;
    std::stop_token stop_;
    ColumnMapping mapping_;
    NumberStyle style_;
    /// The header's cells, or more if every row ends in separators.
    std::size_t usualWidth_ = 0;
    /// Those of the columns, then the name, then those that are filled.
    std::vector<Target> targets_;
    std::vector<std::vector<std::size_t>> overlaps_;

    /// The line of each ID.
    IdMap<int> lines_;
    /// The IDs that the sheet's names give, which a numbered repeat must not take.
    std::set<std::string> namedIds_;
    IdMap<int> repeats_;
    std::set<std::string, IdLess> missing_;
    std::vector<Path> emptyRecords_;
    /// By line.
    std::vector<Wish> wishes_;
    ImportPlan plan_;
};

/// With no section, each sheet goes by its tab.
ImportPlan planSheets(const PackPtr& pack, const Field* section, std::span<const Sheet> sheets,
                      const ImportChoices& choices, const std::stop_token& stop) {
    if (const auto unread = std::ranges::find_if(sheets, [](const Sheet& sheet) { return sheet.fault.has_value(); });
        unread != sheets.end()) {
        SheetProblem fault = *unread->fault;
        fault.sheet = unread - sheets.begin();
        return {.problems = {fault}};
    }
    std::deque<Importer> importers;
    PackPtr after = pack;
    for (const Sheet& sheet : sheets) {
        const Field& records = section != nullptr ? *section : sectionNamed(sectionOfTab(sheet.tab));
        after = importers.emplace_back(after, records, sheet, choices, stop).edit();
    }
    if (after != pack && std::ranges::none_of(importers, &Importer::isRefused)) {
        for (const Diagnostic& error : addedErrors(*pack, *after)) {
            const auto owner =
                std::ranges::find_if(importers, [&](const Importer& one) { return one.hasRowOf(error.path); });
            (owner != importers.end() ? *owner : importers.front()).refuseFor(*after, error);
        }
    }
    ImportPlan plan;
    for (std::size_t sheet = 0; sheet < importers.size(); ++sheet) {
        importers[sheet].moveInto(plan, sheet);
    }
    plan.pack = plan.problems.empty() ? after : nullptr;
    return plan;
}

} // namespace

ImportPlan planImport(const PackPtr& pack, std::string_view section, const Sheet& sheet, const ImportChoices& choices,
                      const std::stop_token& stop) {
    return planSheets(pack, &sectionNamed(section), {&sheet, 1}, choices, stop);
}

ImportPlan planImport(const PackPtr& pack, const std::vector<Sheet>& sheets, const ImportChoices& choices,
                      const std::stop_token& stop) {
    return planSheets(pack, nullptr, sheets, choices, stop);
}

} // namespace steelyard::exchange
