#include "widgets/characters/loadout_model.h"

#include "core/equipment/eligibility.h"
#include "core/equipment/gear.h"
#include "core/equipment/tooltip.h"
#include "core/equipment/wearing.h"
#include "widgets/text.h"

namespace steelyard::widgets {
namespace {

// A row that adds is `loadouts.ID.=.SLOT` or `loadouts.ID.items.N.affixes.=`; no ID can be spelt so.
constexpr std::string_view addingStep = "=";
constexpr std::size_t fieldDepth = 3;
constexpr std::size_t itemDepth = 4;
constexpr std::size_t affixDepth = 6;

bool isVacancy(const Path& row) {
    return row.size() == itemDepth && row[2] == addingStep;
}

} // namespace

void LoadoutModel::setLoadout(const std::string& id) {
    path_ = {"loadouts", id};
    refresh();
}

const equipment::Loadout* LoadoutModel::loadout() const {
    const auto ref = content().loadouts.find(path_.back());
    return ref ? &content().loadouts[ref] : nullptr;
}

const equipment::LoadoutItem* LoadoutModel::itemOf(const Path& row) const {
    const auto position = row.size() >= itemDepth && !isVacancy(row) ? positionOf(row[3]) : std::nullopt;
    const equipment::Loadout* shownLoadout = loadout();
    return position && shownLoadout != nullptr && *position < shownLoadout->items.size()
               ? &shownLoadout->items[*position]
               : nullptr;
}

std::vector<PathModel::Heading> LoadoutModel::headings() const {
    return {{tr("Slot or affix")}, {tr("Base or tier")}, {heading("upgrade"), {}, true}, {heading("roll")}};
}

std::vector<PathModel::Row> LoadoutModel::rows() const {
    if (loadout() == nullptr) {
        return {};
    }
    const std::vector<equipment::LoadoutItem>& items = loadout()->items;
    std::map<Ref<equipment::Slot>, std::vector<Row>> bySlot;
    for (std::size_t position = 0; position < items.size(); ++position) {
        const auto base = items[position].base;
        bySlot[base ? content().bases[base].slot : Ref<equipment::Slot>{}].push_back(itemRow(position));
    }
    for (const equipment::Slot& slot : content().wearSlots) {
        if (std::vector<Row>& worn = bySlot[content().wearSlots.refOf(slot)]; std::ssize(worn) < slot.count) {
            worn.push_back({path_ / addingStep / slot.id});
        }
    }
    std::vector<Row> all{{path_ / "class"}, {path_ / "level"}, {path_ / "quests"}};
    // Designers write the slots in the order that means something to them.
    std::multimap<std::tuple<std::optional<std::size_t>, int, int>, std::vector<Row>*> asWritten;
    for (auto& [slot, worn] : bySlot) {
        const Diagnostic place = session().pack()->locate({slot ? Path{"slots", content().wearSlots[slot].id} : path_});
        asWritten.emplace(std::tuple(place.source, place.position.line, place.position.column), &worn);
    }
    for (const auto& [place, worn] : asWritten) {
        std::ranges::move(*worn, std::back_inserter(all));
    }
    return all;
}

PathModel::Row LoadoutModel::itemRow(std::size_t position) const {
    const equipment::LoadoutItem& item = loadout()->items[position];
    Row row{path_ / "items" / position};
    equipment::FixedAffixes affixes = item.base ? content().bases[item.base].affixes : equipment::FixedAffixes{};
    affixes.insert(item.affixes.begin(), item.affixes.end());
    for (const auto& [affix, tier] : affixes) {
        row.children.push_back({row.path / "affixes" / content().affixes[affix].id});
    }
    if (item.base && content().bases[item.base].affixes.empty() && !content().affixes.empty()) {
        row.children.push_back({row.path / "affixes" / addingStep});
    }
    return row;
}

Cell LoadoutModel::cell(const Path& row, int column) const {
    Cell made;
    if (loadout() == nullptr) {
        return made;
    }
    if (row.size() == fieldDepth) {
        made = fieldCell(row, column);
    } else if (isVacancy(row)) {
        made = vacancyCell(row, column);
    } else if (const equipment::LoadoutItem* item = itemOf(row)) {
        made = row.size() == itemDepth ? itemCell(row, *item, column) : affixCell(row, *item, column);
    }
    markWarning(made);
    return made;
}

Cell LoadoutModel::fieldCell(const Path& row, int column) const {
    if (column != ChoiceColumn) {
        return {.text = column == PlaceColumn ? heading(row.back()) : QString()};
    }
    Cell made = valueCell(session(), row);
    made.number.reset();
    if (const auto member = loadout()->characterClass; member && row.back() == "class") {
        made.text = qt(content().classes[member].label());
    }
    return made;
}

Cell LoadoutModel::vacancyCell(const Path& row, int column) const {
    const auto slot = content().wearSlots.find(row.back());
    if (!slot || column > ChoiceColumn) {
        return {};
    }
    if (column == PlaceColumn) {
        return {.text = qt(content().wearSlots[slot].label()), .bold = true};
    }
    std::vector<std::string> bases = basesFor(slot);
    if (bases.empty()) {
        return {.text = tr("Nothing for this class"), .muted = true};
    }
    return {.text = tr("Choose an item…"), .type = choiceOf(std::move(bases)), .muted = true};
}

Cell LoadoutModel::itemCell(const Path& row, const equipment::LoadoutItem& item, int column) const {
    const equipment::Base* base = item.base ? &content().bases[item.base] : nullptr;
    const bool placed = base != nullptr && base->slot;
    if (column == PlaceColumn) {
        return {.text = placed ? qt(content().wearSlots[base->slot].label()) : QString(), .bold = true};
    }
    if (column == UpgradeColumn) {
        return base != nullptr && !base->upgrade && item.upgrade == 0 ? Cell{} : valueCell(session(), row / "upgrade");
    }
    Cell made = valueCell(session(), row / (column == RollColumn ? "roll" : "base"));
    if (column == RollColumn) {
        made.text = keyword(made.text.toStdString());
    } else if (placed) {
        made.text = qt(base->label());
        made.tip = made.tip.isEmpty() ? made.text : made.tip;
        made.bold = true;
        made.type = choiceOf(basesFor(base->slot));
    }
    return made;
}

Cell LoadoutModel::affixCell(const Path& row, const equipment::LoadoutItem& item, int column) const {
    const auto ref = content().affixes.find(row.back());
    if (!ref) {
        std::vector<std::string> affixes = column == PlaceColumn ? suitable(item, {}) : std::vector<std::string>{};
        return affixes.empty() ? Cell{}
                               : Cell{.text = tr("Add an affix…"), .type = choiceOf(std::move(affixes)), .muted = true};
    }
    const equipment::Affix& affix = content().affixes[ref];
    if (column != ChoiceColumn) {
        return column == PlaceColumn ? Cell{.text = qt(affix.label()), .tip = qt(affix.id)} : Cell{};
    }
    Cell made = valueCell(session(), row);
    if (!item.affixes.contains(ref) && item.base && content().bases[item.base].affixes.contains(ref)) {
        made = {.text = qt(content().bases[item.base].affixes.at(ref)), .muted = true};
    } else {
        made.type = choiceOf(suitable(item, ref));
    }
    const auto tier = equipment::findTier(affix, made.text.toStdString());
    if (tier && session().pack()->errors().empty()) {
        QStringList gains;
        for (const equipment::Modifier& modifier : affix.tiers[*tier].modifiers) {
            gains << shown(describeModifier(content(), modifier, rolledValue(modifier, item.roll)));
        }
        for (const auto effect : affix.tiers[*tier].effects) {
            gains << qt(content().effects[effect].label());
        }
        made.text = gains.isEmpty() ? made.text : tr("%1: %2").arg(qt(affix.tiers[*tier].label()), gains.join(", "));
        made.tip = made.tip.isEmpty() ? made.text : made.tip;
    }
    return made;
}

std::vector<std::string> LoadoutModel::basesFor(Ref<equipment::Slot> slot) const {
    std::vector<std::string> ids;
    for (const equipment::Base& base : content().bases) {
        if (base.slot == slot && isForClass(base, loadout()->characterClass)) {
            ids.push_back(base.id);
        }
    }
    return ids;
}

std::vector<std::string> LoadoutModel::suitable(const equipment::LoadoutItem& item, Ref<equipment::Affix> affix) const {
    std::vector<std::string> ids;
    if (!item.base) {
        return ids;
    }
    const equipment::BaseKind kind(content(), content().bases[item.base]);
    for (const equipment::Affix& record : content().affixes) {
        const auto ref = content().affixes.refOf(record);
        const auto suits = [&](const equipment::Tier& tier) {
            return whyUnsuited(content(), kind, record, tier).empty();
        };
        if (ref == affix) {
            std::ranges::transform(record.tiers | std::views::filter(suits), std::back_inserter(ids), &Named::id);
        } else if (!affix && !item.affixes.contains(ref) && std::ranges::any_of(record.tiers, suits)) {
            ids.push_back(record.id);
        }
    }
    return ids;
}

const Type* LoadoutModel::choiceOf(std::vector<std::string> words) const {
    Type& type = choices_[words];
    type = {.kind = Kind::Choice, .words = std::move(words)};
    return &type;
}

void LoadoutModel::markWarning(Cell& cell) const {
    const auto problem = std::ranges::find(session().problems(), cell.path, &Diagnostic::path);
    if (!cell.path.empty() && problem != session().problems().end()) {
        cell.faulty = true;
        cell.tip = sentence(shown(problem->message));
    }
}

bool LoadoutModel::isRemovable(const Path& row) const {
    return (row.size() == itemDepth || row.size() == affixDepth) && session().find(row) != nullptr;
}

bool LoadoutModel::remove(const Path& row) {
    const bool isLastAffix =
        row.size() == affixDepth && isRemovable(row) && session().find(row.parent())->children.size() == 1;
    return isRemovable(row) && session().edit(tr("Remove %1").arg(qt(row.str())),
                                              [&](Draft& draft) { draft.remove(isLastAffix ? row.parent() : row); });
}

bool LoadoutModel::type(const Path& row, int column, const QString& typed) {
    const std::string word = typed.trimmed().toStdString();
    const equipment::LoadoutItem* item = itemOf(row);
    if (item != nullptr && word.empty() && column <= ChoiceColumn) {
        return remove(row);
    }
    const bool addsAffix = item != nullptr && row.back() == addingStep;
    if (!addsAffix && !isVacancy(row)) {
        return PathModel::type(row, column, typed);
    }
    const Type* offered = cell(row, column).type;
    const std::vector<std::string> ids = offered != nullptr ? offered->words : std::vector<std::string>{};
    const auto chosen = std::ranges::find_if(ids, [&](const std::string& id) { return sameId(id, word); });
    if (chosen == ids.end()) {
        Q_EMIT session().refused(
            sentence(shown(withNearest(Core::tr("'%1' is not among the choices here").arg(word), word, ids))));
        return false;
    }
    const Path path = addsAffix ? row.parent() / *chosen : path_ / "items" / loadout()->items.size();
    const std::string yaml = addsAffix ? yamlOfText(suitable(*item, content().affixes.find(*chosen)).front())
                                       : "{base: " + yamlOfText(*chosen) + "}";
    return session().edit(tr("Add %1").arg(qt(*chosen)), [&](Draft& draft) { draft.set(path, yaml); });
}

} // namespace steelyard::widgets
