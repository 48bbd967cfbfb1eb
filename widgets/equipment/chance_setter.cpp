#include "widgets/equipment/chance_setter.h"

#include "core/equipment/wanted_chances.h"
#include "core/equipment/weights.h"
#include "core/pack/scalar_reader.h"
#include "core/support/numbers.h"
#include "widgets/text.h"

namespace steelyard::widgets {
namespace {

bool isChanceEdit(const CellEdit& edit) {
    const std::size_t rowSteps = edit.path.size() > 3 && edit.path[2] == "tiers" ? 4 : 2;
    return edit.path == ChanceSetter::chancePath(edit.path.first(rowSteps));
}

/// The affix or tier at or above the path, if the pack has it.
std::optional<equipment::Rolled> rolledAt(const equipment::Content& content, const Path& path) {
    const auto affix = path[0] == "affixes" ? content.affixes.find(path[1]) : Ref<equipment::Affix>{};
    if (!affix || path.size() < 4 || path[2] != "tiers") {
        return affix ? std::optional(equipment::Rolled{affix}) : std::nullopt;
    }
    const auto tier = equipment::findTier(content.affixes[affix], path[3]);
    return tier ? std::optional(equipment::Rolled{affix, tier}) : std::nullopt;
}

} // namespace

Path weightPath(const Path& row, const equipment::Weight* list, const std::vector<std::string>& tags) {
    if (list == nullptr) {
        return row / "weight";
    }
    const equipment::TagWeight* entry = entryFor(*list, tags);
    const std::string tag = entry != nullptr ? entry->tag : (tags.empty() ? "any" : tags.front());
    return tag.empty() ? row / "weight" : row / "weight" / tag;
}

void ChanceSetter::setItem(const std::string& base, const std::string& rarity, int level) {
    if (std::tie(base, rarity, level) != std::tie(pending_.base, pending_.rarity, pending_.level)) {
        task_.cancel();
        pending_ = {base, rarity, level};
        locks_.clear();
    }
}

void ChanceSetter::lock(const Path& row, std::optional<double> chance) {
    if (chance) {
        locks_[row.str()] = *chance;
    } else {
        locks_.erase(row.str());
    }
}

void ChanceSetter::followChances(const std::function<std::optional<double>(const Path&)>& chanceOf) {
    for (const auto& [name, locked] : IdMap<double>(locks_)) {
        const Path row = Path::parse(name);
        // What rounding leaves over must not add up from one edit to the next.
        if (const auto now = chanceOf(row); !now || std::abs(*now - locked) > equipment::chanceTolerance(locked)) {
            lock(row, now);
        }
    }
}

bool ChanceSetter::isNeededFor(const std::vector<CellEdit>& edits) const {
    // A pack with errors has no chances to keep, and its weights must stay open to mending.
    return std::ranges::any_of(edits, isChanceEdit) ||
           (!edits.empty() && (!locks_.empty() || task_.isBusy()) && session_.pack()->errors().empty());
}

bool ChanceSetter::apply(const QString& title, std::vector<CellEdit> edits) {
    return attempt(session_, [&] {
        Request request = pending_;
        for (CellEdit& edit : edits) {
            if (!isChanceEdit(edit)) {
                request.weights.push_back(std::move(edit));
            } else if (!edit.yaml.empty()) {
                try {
                    request.chances[edit.path.parent().str()] =
                        readNumber(edit.yaml, {.kind = Kind::Number, .min = 0, .max = 1, .share = true});
                } catch (const Error& error) {
                    throw Error(error.message(), edit.path.parent());
                }
            }
        }
        pending_ = std::move(request);
        start(title);
        return true;
    });
}

Sources ChanceSetter::solved(const Pack& pack, const Request& request, const IdMap<double>& locks,
                             const std::stop_token& stop) {
    Draft draft(pack.sources());
    makeEdits(draft, pack, request.weights, true);
    const Pack typed(draft.sources());
    const equipment::Content& content = typed.content().equipment;
    const equipment::Blank item{content.bases.find(request.base), content.rarities.find(request.rarity), request.level};
    if (!typed.errors().empty() || !item.base || !item.rarity) {
        throw Error(Core::tr("a chance can be set only in a pack without errors"));
    }
    std::vector<equipment::Rolled> kept;
    for (const CellEdit& edit : request.weights) {
        if (const auto rolled = rolledAt(content, edit.path)) {
            kept.push_back(*rolled);
        }
    }
    IdMap<double> chances = request.chances;
    chances.insert(locks.begin(), locks.end());
    std::vector<equipment::WantedChance> wanted;
    for (const auto& [name, chance] : chances) {
        // A weight typed into a locked row is meant to move its chance.
        if (const auto rolled = rolledAt(content, Path::parse(name));
            rolled && std::ranges::count(kept, *rolled) == 0) {
            wanted.push_back({*rolled, chance});
        }
    }
    const std::vector<std::string> tags = tagsOf(content, content.bases[item.base]);
    std::vector<CellEdit> edits;
    for (const auto& [rolled, weight] : weightsFor(content, item, wanted, kept, stop)) {
        const equipment::Affix& affix = content.affixes[rolled.affix];
        const auto& list = rolled.tier ? affix.tiers[*rolled.tier].weight : affix.weight;
        const Path row{"affixes", affix.id};
        edits.push_back({weightPath(rolled.tier ? row / "tiers" / affix.tiers[*rolled.tier].id : row,
                                    list ? &*list : nullptr, tags),
                         exactText(weight)});
    }
    makeEdits(draft, typed, edits, false);
    return draft.sources();
}

void ChanceSetter::start(const QString& title) {
    task_.start([this, title, pack = session_.pack(), request = pending_,
                 locks = locks_](const std::stop_token& stop) -> BackgroundTask::Delivery {
        std::optional<Sources> result;
        Message failure;
        try {
            result = solved(*pack, request, locks, stop);
        } catch (const Error& error) {
            failure = error.message();
        } catch (const std::exception& error) {
            failure = error.what();
        }
        return [this, title, pack, result, failure] {
            if (pack != session_.pack()) {
                start(title);
                return;
            }
            pending_.weights.clear();
            pending_.chances.clear();
            if (result) {
                session_.edit(title, [&](Draft& draft) { draft = Draft(*result); });
            } else {
                Q_EMIT session_.refused(shown(failure));
            }
        };
    });
}

} // namespace steelyard::widgets
