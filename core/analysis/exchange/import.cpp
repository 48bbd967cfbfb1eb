#include "core/analysis/exchange/import.h"

#include "core/analysis/validation.h"
#include "core/document/node_text.h"
#include "core/pack/mentions.h"
#include "core/pack/path_schema.h"
#include "core/pack/record_batch.h"
#include "core/pack/scalar_reader.h"
#include "core/support/numbers.h"

#include <algorithm>
#include <set>
#include <utility>

namespace steelyard::exchange {
namespace {

/// What one cell asks for.
struct Wish : CellChange {
    const Type* type = nullptr;
    /// Empty until the cell is found to differ from the pack.
    std::string yaml;
};

std::string_view cellAt(const SheetRow& row, std::size_t position) {
    return position < row.cells.size() ? std::string_view(row.cells[position]) : std::string_view();
}

std::string idOfName(std::string_view name) {
    std::string id;
    for (const char letter : lowered(name)) {
        const bool isKept = static_cast<unsigned char>(letter) >= 0x80 || (letter >= 'a' && letter <= 'z') ||
                            (letter >= '0' && letter <= '9');
        if (isKept || (letter != '\'' && !id.empty() && !id.ends_with('_'))) {
            id += isKept ? letter : '_';
        }
    }
    return id.substr(0, id.find_last_not_of('_') + 1);
}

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

/// The type of the IDs in a value, if they refer to records.
const Type* referenceIn(const Type* type) {
    type = type != nullptr && type->kind == Kind::List ? type->element.get() : type;
    return type != nullptr && type->kind == Kind::Reference ? type : nullptr;
}

class Importer {
public:
    Importer(const PackPtr& pack, const Field& section, const Sheet& sheet, const ImportChoices& choices)
        : before_(pack), section_(section), sheet_(sheet), choices_(choices),
          mapping_(mapColumns(section, sheet.header, choices.columns, choices.others)), style_(numberStyle()) {
        plan_.problems = mapping_.problems;
        const auto width = [](const SheetRow& row) { return row.cells.size(); };
        const std::size_t narrowest =
            sheet.rows.size() > 1 ? width(*std::ranges::min_element(sheet.rows, {}, width)) : 0;
        usualWidth_ = std::max(width(sheet.header), narrowest);
        for (const auto& [field, cell] : choices.fill) {
            if (const Target target = targetNamed(section, field); !withoutPadding(cell).empty()) {
                fill_.emplace_back(target, withoutPadding(cell));
            }
        }
    }

    ImportPlan plan() && {
        if (mapping_.id) {
            for (const SheetRow& row : sheet_.rows) {
                namedIds_.insert(idOfName(cellAt(row, *mapping_.id)));
            }
            std::ranges::for_each(sheet_.rows, [&](const SheetRow& row) { readRow(row); });
        }
        // A change to an anchor moves its aliases too, and then their own cells have to be written.
        PackPtr pack = before_;
        for (auto edits = editsFor(*pack); plan_.problems.empty() && !edits.empty(); edits = editsFor(*pack)) {
            pack = edited(pack, edits);
        }
        if (plan_.problems.empty() && pack != before_) {
            for (const Diagnostic& error : addedErrors(*before_, *pack)) {
                blame(error.path, error.message, remedyFor(*pack, error.path));
            }
        }
        std::ranges::stable_sort(plan_.problems, {}, &SheetProblem::line);
        std::ranges::stable_sort(plan_.changes, {}, &CellChange::line);
        plan_.pack = plan_.problems.empty() ? pack : nullptr;
        return std::move(plan_);
    }

private:
    [[nodiscard]] NumberStyle numberStyle() const {
        if (choices_.decimalMark != DecimalMark::Unknown) {
            return {choices_.decimalMark == DecimalMark::Comma, choices_.decimalMark};
        }
        std::vector<std::string_view> numbers;
        for (const MappedColumn& column : mapping_.columns) {
            if (column.type != nullptr && takesNumber(column.type)) {
                std::ranges::transform(sheet_.rows, std::back_inserter(numbers),
                                       [&](const SheetRow& row) { return cellAt(row, column.position); });
            }
        }
        return NumberStyle::of(sheet_.separator, numbers);
    }

    void refuse(int line, std::size_t column, Message cause, Remedy remedy = Remedy::None) {
        plan_.problems.push_back({line, column, std::move(cause), remedy});
    }

    /// Nothing if the row is refused.
    std::optional<std::string> claimId(const SheetRow& row) {
        const std::string_view cell = cellAt(row, *mapping_.id);
        const std::string stem = choices_.makeIds ? idOfName(cell) : std::string(cell);
        std::string id = stem;
        if (choices_.makeIds && !stem.empty() && lines_.contains(stem)) {
            int& number = repeats_.try_emplace(stem, 1).first->second;
            while (namedIds_.contains(id)) {
                id = stem + '_' + std::to_string(++number);
            }
        }
        try {
            if (id.empty()) {
                throw Error(Core::tr("this row has no ID"));
            }
            checkId(id);
            if (const auto [first, isNew] = lines_.try_emplace(id, row.line); !isNew) {
                throw Error(Core::tr("'%1' is given twice: at %2 and at %3")
                                .arg(id, placeOf(first->second), placeOf(row.line)));
            }
            return id;
        } catch (const Error& error) {
            const bool mayHelp = !id.empty() && !choices_.makeIds;
            refuse(row.line, *mapping_.id + 1, error.message(), mayHelp ? Remedy::MakeIds : Remedy::None);
            return std::nullopt;
        }
    }

    [[nodiscard]] std::string placeOf(int line) const { return sheet_.file + ':' + std::to_string(line); }

    void refuseStrayCells(const SheetRow& row) {
        for (std::size_t position = 0; position < row.cells.size(); ++position) {
            const bool isSkipped = choices_.others == OtherColumns::Skip && position < sheet_.header.cells.size();
            if (!row.cells[position].empty() && cellAt(sheet_.header, position).empty() && !isSkipped) {
                const Message stray = Core::tr("'%1' is in a column that has no heading").arg(row.cells[position]);
                refuse(
                    row.line, position + 1,
                    sheet_.separator != ','
                        ? stray
                        : Core::tr("%1; a decimal comma, or a comma outside quotes, may have split a cell").arg(stray));
                return;
            }
        }
    }

    /// In `sharp,12,5,` under three headings, the cell that a decimal comma pushes out is an empty one.
    void refuseSplitNumber(const SheetRow& row) {
        const auto halves =
            std::ranges::adjacent_find(row.cells, [](const std::string& left, const std::string& right) {
                return parseNumber(left + '.' + right) && !left.empty() && !right.empty();
            });
        if (halves != row.cells.end() && row.cells.size() > usualWidth_ && row.cells.back().empty()) {
            refuse(row.line, halves - row.cells.begin() + 1,
                   Core::tr("this row has more cells than the header; '%1,%2' may be one number with a decimal comma")
                       .arg(halves[0], halves[1]));
        }
    }

    void readRow(const SheetRow& row) {
        refuseStrayCells(row);
        if (sheet_.separator == ',') {
            refuseSplitNumber(row);
        }
        const std::optional<std::string> id = claimId(row);
        if (!id) {
            return;
        }
        const Value* known = before_->root().find({section_.key, *id});
        const Path record{section_.key, known != nullptr ? known->step : *id};
        const std::size_t first = wishes_.size();
        // Gives the earlier cell of the row that is in its way, if there is one.
        const auto wishFor = [&](const Target& target, std::string_view cell, std::size_t position) -> const Wish* {
            Path path = record;
            path.steps.insert(path.steps.end(), target.field.steps.begin(), target.field.steps.end());
            const auto rival = std::find_if(wishes_.begin() + first, wishes_.end(), [&](const Wish& other) {
                return path.startsWith(other.path) || other.path.startsWith(path);
            });
            if (rival != wishes_.end()) {
                return &*rival;
            }
            wishes_.push_back({{std::move(path), {}, std::string(cell), row.line, position + 1}, target.type});
            return nullptr;
        };
        for (const MappedColumn& column : mapping_.columns) {
            const std::string_view cell = cellAt(row, column.position);
            if (const Wish* rival = cell.empty() ? nullptr : wishFor(column, cell, column.position)) {
                refuse(row.line, column.position + 1,
                       Core::tr("columns %1 and %2 both give '%3'")
                           .arg(rival->column, column.position + 1, column.field.str()));
            }
        }
        if (known != nullptr) {
            return;
        }
        plan_.added.push_back(record);
        const std::size_t ownCells = wishes_.size();
        if (const std::string_view name = cellAt(row, *mapping_.id); choices_.makeIds && name != *id) {
            wishFor(targetNamed(section_, "name"), name, *mapping_.id);
        }
        for (const auto& [target, cell] : fill_) {
            wishFor(target, cell, *mapping_.id);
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
        std::string comparable(withoutPadding(written));
        std::erase(comparable, '\r');
        if (comparable == wish.after) {
            return false;
        }
        const std::string yaml = yamlOfCell(pack, wish.after, wish.type, style_);
        if (node != nullptr ? saysTheSame(*node, yaml, wish.type) : isDefault(pack, wish, yaml)) {
            return false;
        }
        wish.before = written;
        wish.yaml = yaml;
        return true;
    }

    void addIfMissing(const Type* reference, const std::string& id) {
        if (reference == nullptr || !isValidId(id) || referredRecord(before_->root(), *reference, id) != nullptr) {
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
            addIfMissing(step.container != nullptr ? referenceIn(step.container->key.get()) : nullptr, step.key);
        }
        for (const std::string& id : wordsIn(wish.yaml)) {
            addIfMissing(referenceIn(wish.type), id);
        }
    }

    std::vector<RecordEdit> editsFor(const Pack& pack) {
        std::vector<RecordEdit> edits;
        for (Wish& wish : wishes_) {
            try {
                if (wish.yaml.empty() && differs(pack, wish)) {
                    edits.push_back(RecordEdit::setting(wish.path, wish.yaml));
                    plan_.changes.push_back(static_cast<const CellChange&>(wish));
                    if (choices_.addMissing) {
                        addMissingOf(wish);
                    }
                }
            } catch (const DoubtfulNumber& doubt) {
                refuse(wish.line, wish.column, about(wish.path, doubt.message()), Remedy::Decimal);
            } catch (const Error& error) {
                refuse(wish.line, wish.column, about(wish.path, error.message()));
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
            blame(error.path(), error.message(), Remedy::None);
            return pack;
        }
        return Pack::read(draft.sources());
    }

    static Message about(const Path& path, const Message& cause) {
        return path.empty() ? cause : Core::tr("%1 [%2]").arg(cause, path.str());
    }

    [[nodiscard]] Remedy remedyFor(const Pack& pack, const Path& path) const {
        const Value& value = pack.root().nearest(path);
        const Value& word = value.key != nullptr && !value.key->valid ? *value.key : value;
        if (!word.valid && word.type->kind == Kind::Reference && !choices_.addMissing) {
            return Remedy::AddMissing;
        }
        const bool lacksField = std::ranges::any_of(value.type->fields, [&](const Field& field) {
            return field.required && value.child(field.key) == nullptr;
        });
        return lacksField && path.startsWith({section_.key}) ? Remedy::Fill : Remedy::None;
    }

    /// Places a fault of the edited pack at the cell that caused it, or else at its row, or else at the header.
    void blame(const Path& path, const Message& cause, Remedy remedy) {
        const auto row = path.size() >= 2 && sameId(path[0], section_.key) ? lines_.find(path[1]) : lines_.end();
        const int line = row != lines_.end() ? row->second : sheet_.header.line;
        const auto cells = std::ranges::equal_range(wishes_, line, {}, &Wish::line);
        const auto cell = std::ranges::find_if(cells, [&](const Wish& wish) { return path.startsWith(wish.path); });
        refuse(line, cell != cells.end() ? cell->column : *mapping_.id + 1, about(path, cause), remedy);
    }

    const PackPtr& before_;
    const Field& section_;
    const Sheet& sheet_;
    const ImportChoices& choices_;
    ColumnMapping mapping_;
    NumberStyle style_;
    /// The header's cells, or more if every row ends in separators.
    std::size_t usualWidth_ = 0;
    std::vector<std::pair<Target, std::string>> fill_;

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

} // namespace

ImportPlan planImport(const PackPtr& pack, std::string_view section, const Sheet& sheet, const ImportChoices& choices) {
    const Field& records = sectionNamed(section);
    return sheet.fault ? ImportPlan{.problems = {*sheet.fault}} : Importer(pack, records, sheet, choices).plan();
}

} // namespace steelyard::exchange
