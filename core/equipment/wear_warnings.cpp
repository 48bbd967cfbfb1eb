#include "core/equipment/wear_warnings.h"

#include "core/equipment/loadout.h"
#include "core/equipment/stat_ceiling.h"

namespace steelyard::equipment {
namespace {

class WearWarningFinder {
public:
    explicit WearWarningFinder(const Content& content) : content_(content), ceiling_(content) {}

    std::vector<Problem> find() && {
        // Without classes, the pack says nothing of who wears its items.
        if (content_.classes.empty()) {
            return {};
        }
        std::vector<std::vector<const Base*>> pieces(content_.sets.size());
        for (const Base& base : content_.bases) {
            checkBase(base);
            if (base.set) {
                pieces[base.set.index].push_back(&base);
            }
        }
        for (const ItemSet& set : content_.sets) {
            checkSet(set, pieces[content_.sets.refOf(set).index]);
        }
        for (const Loadout& loadout : content_.loadouts) {
            for (const Problem& fault : loadoutFaults(content_, loadout)) {
                warn(fault.path, Core::tr("the loadout %1 cannot be worn: %2").arg(loadout.id, fault.message));
            }
        }
        return std::move(problems_);
    }

private:
    void warn(Path path, Message message) {
        problems_.push_back({std::move(path), std::move(message), Severity::Warning});
    }

    /// A requirement of the base that is beyond the class for certain.
    std::optional<Shortfall> outOfReach(const Base& base, Ref<CharacterClass> characterClass) {
        for (const auto& [stat, needed] : base.requirements.stats) {
            try {
                if (const double most = ceiling_.of(characterClass, stat, base.slot); most < needed) {
                    return Shortfall{0, stat, needed, most};
                }
            } catch (const Error&) {
                // A stat without a finite bound rules nothing out.
                continue;
            }
        }
        return std::nullopt;
    }

    void checkBase(const Base& base) {
        std::optional<Shortfall> closest;
        for (Ref<CharacterClass> member{0}; member.index < content_.classes.size(); ++member.index) {
            if (!isForClass(base, member)) {
                continue;
            }
            const std::optional<Shortfall> shortfall = outOfReach(base, member);
            if (!shortfall) {
                return;
            }
            if (!closest || (shortfall->stat == closest->stat && shortfall->had > closest->had)) {
                closest = shortfall;
            }
        }
        const std::string& stat = content_.stats[closest->stat].id;
        warn({"bases", base.id, "requires", "stats", stat},
             Core::tr("nobody can wear %1: it requires %2 %3, and a class that it is for cannot get more than %4")
                 .arg(base.id, closest->needed, stat, closest->had));
    }

    int mostPieces(const std::vector<const Base*>& pieces, Ref<CharacterClass> characterClass) {
        std::map<Ref<Slot>, int> taken;
        return static_cast<int>(std::ranges::count_if(pieces, [&](const Base* base) {
            return isForClass(*base, characterClass) && !outOfReach(*base, characterClass) &&
                   ++taken[base->slot] <= content_.wearSlots[base->slot].count;
        }));
    }

    void checkSet(const ItemSet& set, const std::vector<const Base*>& pieces) {
        const auto all = static_cast<int>(pieces.size());
        const int wanted = set.bonuses.empty() ? all : set.bonuses.rbegin()->first;
        const Path path = set.bonuses.empty() ? Path{"sets", set.id} : Path{"sets", set.id, "bonuses"} / wanted;
        if (all < wanted) {
            warn(path, Core::tr("no class can complete the set %1: it takes %2 pieces, and has only %3")
                           .arg(set.id, wanted, all));
            return;
        }
        std::vector<int> most;
        for (const CharacterClass& member : content_.classes) {
            most.push_back(mostPieces(pieces, content_.classes.refOf(member)));
        }
        if (const auto best = std::ranges::max_element(most); *best < wanted) {
            warn(path, Core::tr("no class can complete the set %1: it takes %2 pieces, and %3 comes closest with %4")
                           .arg(set.id, wanted, content_.classes.items[best - most.begin()].id, *best));
        }
    }

    const Content& content_;
    StatCeiling ceiling_;
    std::vector<Problem> problems_;
};

} // namespace

std::vector<Problem> findWearWarnings(const Content& content) {
    return WearWarningFinder(content).find();
}

} // namespace steelyard::equipment
