#include "core/equipment/drop_tree.h"

#include "core/equipment/drop_plan.h"

namespace steelyard::equipment {
namespace {

void unfold(const Content& content, Ref<DropTable> ref, DropNode& node, std::vector<Ref<DropTable>>& above, int& room) {
    constexpr std::size_t deepest = 20;
    if (!ref || room <= 0 || above.size() == deepest || std::ranges::count(above, ref) > 0) {
        return;
    }
    const DropTable& table = content.dropTables[ref];
    for (int entry = 0; const double chance : entryChances(table)) {
        node.children.push_back({ref, {entry++}, chance, node.perHour * table.rolls * chance});
    }
    room -= table.entries.size();
    above.push_back(ref);
    for (DropNode& child : node.children) {
        unfold(content, table.entries[child.entry].table, child, above, room);
    }
    above.pop_back();
}

} // namespace

std::vector<DropNode> dropTree(const Content& content, const Activity& activity) {
    std::vector<DropNode> roots;
    for (const auto& [table, rate] : activity.drops) {
        if (table) {
            std::vector<Ref<DropTable>> above;
            int room = 5000;
            unfold(content, table, roots.emplace_back(DropNode{.table = table, .perHour = rate}), above, room);
        }
    }
    return roots;
}

Message describeNode(const Content& content, const DropNode& node) {
    const DropTable& table = content.dropTables[node.table];
    if (!node.entry) {
        return table.rolls == 1 ? Core::tr("One roll") : Core::tr("%1 rolls").arg(table.rolls);
    }
    const DropEntry& entry = table.entries[node.entry];
    if (entry.table) {
        const DropTable& opened = content.dropTables[entry.table];
        return opened.rolls == 1 ? Core::tr("Opens %1").arg(opened.label())
                                 : Core::tr("Opens %1, %2 rolls").arg(opened.label(), opened.rolls);
    }
    if (entry.nothing) {
        return Core::tr("Nothing");
    }
    const Ref<Rarity> fixed = entry.base ? content.bases[entry.base].rarity : Ref<Rarity>{};
    const Ref<Rarity> rarity = fixed ? fixed : entry.rarity;
    Message base = entry.base ? content.bases[entry.base].label() : Core::tr("Any base");
    return rarity ? Core::tr("%1, %2").arg(std::move(base), content.rarities[rarity].label()) : base;
}

} // namespace steelyard::equipment
