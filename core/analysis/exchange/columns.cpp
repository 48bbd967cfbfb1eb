#include "core/analysis/exchange/columns.h"

#include "core/pack/path_schema.h"
#include "core/support/error.h"
#include "core/support/ids.h"

#include <algorithm>

namespace steelyard::exchange {
namespace {

/// The step as the type spells it, if it is one of its fields.
std::string fieldSpelling(const Type* container, std::string_view step) {
    for (const std::string& key : container != nullptr ? container->fieldKeys() : std::vector<std::string>{}) {
        if (sameWords(key, step)) {
            return key;
        }
    }
    return std::string(step);
}

class ColumnMapper {
public:
    ColumnMapper(const Field& section, const SheetRow& header) : section_(section), header_(header) {}

    /// Throws UsageError if there is no such field.
    void map(std::size_t position, std::string_view name) {
        const bool isId = sameId(name, "id");
        const Target target = isId ? Target{{"id"}} : targetNamed(section_, name);
        if (const auto [first, isNew] = taken_.try_emplace(target.field.str(), position); !isNew) {
            refuse(
                position,
                Core::tr("columns %1 and %2 both give '%3'").arg(first->second + 1, position + 1, target.field.str()));
        } else if (isId) {
            mapping.id = position;
        } else {
            mapping.columns.push_back({target, position});
        }
    }

    void guess(std::size_t position, OtherColumns others) {
        const std::string& heading = header_.cells[position];
        try {
            map(position, heading);
        } catch (const UsageError& unknown) {
            if (others == OtherColumns::Keep) {
                map(position, keptField(heading));
            } else if (others == OtherColumns::Refuse) {
                refuse(position, Core::tr("column '%1': %2").arg(heading, unknown.message()), Remedy::MapColumn);
            }
        }
    }

    void choose(std::size_t position, const ColumnChoice& choice) {
        try {
            map(position, choice.field);
        } catch (const UsageError& unknown) {
            if (!choice.position) {
                throw;
            }
            refuse(position, Core::tr("column '%1': %2").arg(header_.cells[position], unknown.message()));
        }
    }

    ColumnMapping mapping;

private:
    void refuse(std::size_t position, Message cause, Remedy remedy = Remedy::None) {
        mapping.problems.push_back({header_.line, position + 1, std::move(cause), remedy});
    }

    const Field& section_;
    const SheetRow& header_;
    IdMap<std::size_t> taken_;
};

} // namespace

const Field& sectionNamed(std::string_view name) {
    std::vector<std::string> known;
    for (const Field& section : packSchema().fields) {
        if (section.type.declares) {
            if (sameId(section.key, name)) {
                return section;
            }
            known.push_back(section.key);
        }
    }
    throw UsageError(withNearest(Core::tr("there is no section '%1'").arg(name), name, known));
}

Target targetNamed(const Field& section, std::string_view name) {
    Path path{section.key, "*"};
    const Type* type = section.type.element.get();
    // In `Tiers.Epic.Level` the capitals are the header's style; in `tiers.T1.level` they belong to the ID.
    const bool isCapitalised = !name.empty() && name.front() >= 'A' && name.front() <= 'Z';
    for (const std::string& step : split(isCapitalised ? lowered(name) : std::string(name), '.')) {
        path = path / fieldSpelling(type, withoutPadding(step));
        type = typeSteps(path).back().type;
    }
    if (path.size() == 2 || std::ranges::any_of(path.steps, &std::string::empty)) {
        throw UsageError(Core::tr("'%1' is not the path of a field").arg(name));
    }
    Target target{.type = type};
    target.field.steps.assign(path.steps.begin() + 2, path.steps.end());
    return target;
}

std::optional<std::string> ownField(const Field& section, std::string_view heading) {
    try {
        return sameId(heading, "id") ? "id" : targetNamed(section, heading).field.str();
    } catch (const UsageError&) {
        return std::nullopt;
    }
}

bool isOtherHeader(const SheetRow& row, const SheetRow& header, std::size_t idColumn, const Field& section) {
    const auto holds = [](const SheetRow& one, std::string_view text) {
        return std::ranges::any_of(one.cells, [&](const std::string& cell) { return sameId(cell, text); });
    };
    const auto isOther = [&](const std::string& cell) { return !cell.empty() && !sameId(cell, header.cell(idColumn)); };
    const auto isValue = [&](const std::string& cell) {
        return isOther(cell) && !holds(header, cell) && !ownField(section, cell);
    };
    return !header.cell(idColumn).empty() && holds(row, header.cell(idColumn)) &&
           std::ranges::any_of(row.cells, isOther) && std::ranges::none_of(row.cells, isValue);
}

std::string keptField(std::string heading) {
    std::ranges::replace_if(
        heading, [](char letter) { return static_cast<unsigned char>(letter) < 0x80 && !isValidId({&letter, 1}); },
        '_');
    return "x-" + heading;
}

std::string idHeadingOf(const std::vector<ColumnChoice>& choices) {
    const auto chosen = std::ranges::find_if(choices, [](const ColumnChoice& one) { return sameId(one.field, "id"); });
    return chosen != choices.end() ? chosen->heading : "id";
}

ColumnMapping mapColumns(const Field& section, const SheetRow& header, const std::vector<ColumnChoice>& choices,
                         OtherColumns others) {
    std::vector<std::vector<const ColumnChoice*>> chosen(header.cells.size());
    for (const ColumnChoice& choice : choices) {
        const bool isSpeltOut =
            std::ranges::any_of(header.cells, [&](const std::string& cell) { return sameId(choice.heading, cell); });
        const auto names = [&](const std::string& cell) {
            return isSpeltOut ? sameId(choice.heading, cell) : !cell.empty() && sameWords(choice.heading, cell);
        };
        bool applies = false;
        for (std::size_t position = 0; position < chosen.size(); ++position) {
            if (choice.position ? choice.position == position : names(header.cells[position])) {
                chosen[position].push_back(&choice);
                applies = true;
            }
        }
        if (!applies) {
            throw UsageError(withNearest(Core::tr("the sheet has no column '%1'").arg(choice.heading), choice.heading,
                                         header.cells));
        }
    }
    ColumnMapper mapper(section, header);
    for (std::size_t position = 0; position < chosen.size(); ++position) {
        for (const ColumnChoice* choice : chosen[position]) {
            if (!choice->field.empty()) {
                mapper.choose(position, *choice);
            }
        }
        const bool hasHeading = !header.cells[position].empty();
        if (chosen[position].empty() && hasHeading) {
            mapper.guess(position, others);
        }
        mapper.mapping.isSettled.push_back(hasHeading || !chosen[position].empty() || others == OtherColumns::Skip);
    }
    if (!mapper.mapping.id) {
        // Without it the header itself is only a guess, and its other faults would mislead.
        mapper.mapping.problems = {{header.line, 1,
                                    Core::tr("no row has an 'id' cell to mark it as the header; this one has: %1")
                                        .arg(listOf(header.cells, 20)),
                                    Remedy::MapId}};
    }
    return mapper.mapping;
}

std::vector<std::vector<std::size_t>> overlapsAmong(const std::vector<Target>& targets) {
    std::multimap<std::string, std::size_t, IdLess> byPath;
    for (std::size_t index = 0; index < targets.size(); ++index) {
        byPath.emplace(targets[index].field.str(), index);
    }
    std::vector<std::vector<std::size_t>> overlaps(targets.size());
    for (std::size_t index = 0; index < targets.size(); ++index) {
        for (Path outer = targets[index].field; !outer.empty(); outer = outer.parent()) {
            for (auto [other, end] = byPath.equal_range(outer.str()); other != end; ++other) {
                overlaps[index].push_back(other->second);
                overlaps[other->second].push_back(index);
            }
        }
    }
    return overlaps;
}

} // namespace steelyard::exchange
