#include "core/analysis/exchange/columns.h"

#include "core/pack/path_schema.h"
#include "core/support/error.h"
#include "core/support/ids.h"

#include <algorithm>

namespace steelyard::exchange {
namespace {

std::string lettersOf(std::string_view name) {
    std::string letters = lowered(name);
    std::erase_if(letters, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
    return letters;
}

/// The step as the type spells it, if it is one of its fields.
std::string fieldSpelling(const Type* container, std::string_view step) {
    for (const std::string& key : container != nullptr ? container->fieldKeys() : std::vector<std::string>{}) {
        if (lettersOf(key) == lettersOf(step)) {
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
        std::string heading = header_.cells[position];
        try {
            map(position, heading);
        } catch (const UsageError& unknown) {
            if (others == OtherColumns::Keep) {
                std::ranges::replace_if(heading, [](char letter) { return !isValidId({&letter, 1}); }, '_');
                map(position, "x-" + heading);
            } else if (others == OtherColumns::Refuse) {
                refuse(position, Core::tr("column '%1': %2").arg(heading, unknown.message()));
            }
        }
    }

    ColumnMapping mapping;

private:
    void refuse(std::size_t position, Message cause) {
        mapping.problems.push_back({header_.line, position + 1, std::move(cause), Remedy::MapColumn});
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

std::string idHeadingOf(const std::vector<ColumnChoice>& choices) {
    const auto chosen = std::ranges::find_if(choices, [](const ColumnChoice& one) { return sameId(one.field, "id"); });
    return chosen != choices.end() ? chosen->heading : "id";
}

ColumnMapping mapColumns(const Field& section, const SheetRow& header, const std::vector<ColumnChoice>& choices,
                         OtherColumns others) {
    for (const ColumnChoice& choice : choices) {
        if (std::ranges::none_of(header.cells, [&](const std::string& cell) { return sameId(cell, choice.heading); })) {
            throw UsageError(withNearest(Core::tr("the sheet has no column '%1'").arg(choice.heading), choice.heading,
                                         header.cells));
        }
    }
    ColumnMapper mapper(section, header);
    for (std::size_t position = 0; position < header.cells.size(); ++position) {
        bool chosen = false;
        for (const ColumnChoice& choice : choices) {
            const bool applies = sameId(choice.heading, header.cells[position]);
            chosen = chosen || applies;
            if (applies && !choice.field.empty()) {
                mapper.map(position, choice.field);
            }
        }
        if (!chosen && !header.cells[position].empty()) {
            mapper.guess(position, others);
        }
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

} // namespace steelyard::exchange
