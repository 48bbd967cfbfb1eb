#include "core/analysis/compare/probes.h"

#include "core/analysis/validation.h"
#include "core/equipment/drop_plan.h"

#include <set>

namespace steelyard {
namespace {

class ProbeFinder {
public:
    ProbeFinder(const Pack& before, const Pack& after) : before_(before), after_(after) {
        for (const Mention& mention : allMentions(after)) {
            const std::string target = mention.target.first(2).str();
            if (const Path user = mention.value->path().first(2); user[0] == "studies") {
                studied_.insert(target);
            } else {
                users_[target].insert(user.str());
            }
        }
    }

    void consider(const Path& path) {
        const Area area = packSchema().field(path[0])->area;
        if (area == Area::General || studied_.contains(path.first(2).str())) {
            return;
        }
        const bool inBoth =
            before_.root().find(path.first(2)) != nullptr && after_.root().find(path.first(2)) != nullptr;
        std::vector<const Analysis*> asked;
        for (const Analysis& analysis : analyses()) {
            const auto option = std::ranges::find(analysis.options, path[0], sectionOf);
            // One that names no record in its metrics is about a position, and one like an earlier one only samples it.
            if (inBoth && option != analysis.options.end() && !analysis.metricMentions.empty() &&
                std::ranges::count(asked, analysis.metricMentions, &Analysis::metricMentions) == 0) {
                asked.push_back(&analysis);
                add(analysis, {{option->name, path[1]}}, path);
            }
        }
        if (path[0] == "drop_tables") {
            addActivities(path);
        } else if (asked.empty()) {
            addGeneral(area, path);
        }
    }

    /// Loadouts and activities are made of other records, and are where a change to one of those is felt.
    void considerKnockOns(const std::vector<Path>& paths) {
        const auto changes = [&](std::string_view section) {
            return std::ranges::any_of(paths, [&](const Path& path) { return path[0] == section; });
        };
        const std::set<std::string, IdLess> reached = withTheirUsers(paths);
        for (const std::string& id : sharedIds(findOption(findAnalysis("loadout").options, "loadout"))) {
            // Every character has every stat, and every activity draws from all bases and rarities.
            if (const Path loadout{"loadouts", id}; changes("stats") || reached.contains(loadout.str())) {
                add(findAnalysis("loadout"), {{"loadout", id}}, loadout);
                add(findAnalysis("fight"), {{"loadout", id}}, loadout);
            }
        }
        if (changes("bases") || changes("rarities")) {
            const Analysis& odds = findAnalysis("odds");
            for (const std::string& id : sharedIds(findOption(odds.options, "activity"))) {
                add(odds, {{"activity", id}}, {"activities", id});
            }
        }
    }

    std::vector<Probe> probes;

private:
    /// The changed records of equipment, those that refer to them, and so on.
    [[nodiscard]] std::set<std::string, IdLess> withTheirUsers(const std::vector<Path>& paths) const {
        std::vector<std::string> pending;
        for (const Path& path : paths) {
            if (packSchema().field(path[0])->area == Area::Equipment) {
                pending.push_back(path.first(2).str());
            }
        }
        std::set<std::string, IdLess> reached;
        while (!pending.empty()) {
            const auto [record, isNew] = reached.insert(std::move(pending.back()));
            pending.pop_back();
            if (const auto users = users_.find(*record); isNew && users != users_.end()) {
                pending.insert(pending.end(), users->second.begin(), users->second.end());
            }
        }
        return reached;
    }

    void addGeneral(Area area, const Path& path) {
        constexpr std::size_t mostRecords = 8;
        const auto analysis = std::ranges::find_if(
            analyses(), [&](const Analysis& a) { return areaOf(a) == area && !a.metricMentions.empty(); });
        if (analysis == analyses().end()) {
            return;
        }
        const OptionSpec& subject = analysis->options.front();
        const std::vector<std::string>& ids = sharedIds(subject);
        if (ids.size() > mostRecords) {
            return add(*analysis, {}, path);
        }
        for (const std::string& id : ids) {
            add(*analysis, {{subject.name, id}}, path);
        }
    }

    /// A table shows in the activities that come to open it.
    void addActivities(const Path& path) {
        if (!tablesSeen_.insert(path[1]).second) {
            return;
        }
        const auto opens = [&](const Pack& pack, const std::string& id) {
            const equipment::Content& content = pack.content().equipment;
            const std::vector<Ref<equipment::DropTable>> tables =
                tablesOpenedBy(content, content.activities[content.activities.find(id)]);
            return std::ranges::count(tables, content.dropTables.find(path[1])) > 0;
        };
        const Analysis& odds = findAnalysis("odds");
        for (const std::string& id : sharedIds(findOption(odds.options, "activity"))) {
            if (opens(before_, id) || opens(after_, id)) {
                add(odds, {{"activity", id}}, path);
            }
        }
    }

    /// Those that both packs have; first the ones that studies use, since somebody found them worth the time.
    const std::vector<std::string>& sharedIds(const OptionSpec& option) {
        const std::string section = sectionOf(option);
        const auto [known, isNew] = sharedIds_.try_emplace(section);
        std::vector<std::string>& ids = known->second;
        const Value* records = after_.root().child(section);
        if (!isNew || records == nullptr) {
            return ids;
        }
        ids = records->childSteps();
        std::erase_if(ids, [&](const std::string& id) { return before_.root().find({section, id}) == nullptr; });
        std::ranges::stable_partition(ids,
                                      [&](const std::string& id) { return studied_.contains(section + '.' + id); });
        return ids;
    }

    void add(const Analysis& analysis, Options options, const Path& path) {
        Probe probe{{analysis.name, std::move(options)}};
        for (const OptionSpec& option : analysis.options) {
            // A tier that starts at level 60 shows only at `--level 60`. An activity brings its own level.
            for (const Value* owner = &after_.root().nearest(path);
                 owner != nullptr && option.kind == OptionSpec::Kind::Whole && path[0] != "activities";
                 owner = owner->parent) {
                const Value* namesake =
                    owner->type->field(option.name) != nullptr ? owner->child(option.name) : nullptr;
                if (namesake != nullptr && !probe.query.options.has(option.name)) {
                    probe.query.options.set(option.name, meaningOf(*namesake));
                }
            }
            if (const auto& ids = sharedIds(option); !ids.empty() && !probe.query.options.has(option.name)) {
                probe.spares.emplace_back(option.name, ids.front());
            }
        }
        if (asked_.insert(probe.query.text()).second) {
            probes.push_back(std::move(probe));
        }
    }

    const Pack& before_;
    const Pack& after_;
    std::set<std::string, IdLess> studied_;
    /// By record, the records that mention it.
    IdMap<std::set<std::string>> users_;
    /// By section.
    IdMap<std::vector<std::string>> sharedIds_;
    std::set<std::string, IdLess> tablesSeen_;
    /// The text of each probe.
    std::set<std::string> asked_;
};

} // namespace

std::vector<Probe> probesFor(const Pack& before, const Pack& after, const std::vector<ValueChange>& changes) {
    ProbeFinder finder(before, after);
    std::vector<Path> paths;
    for (const ValueChange& change : changes) {
        if (change.path.size() >= 2 && change.path.back() != "name" && change.path.back() != "notes") {
            finder.consider(paths.emplace_back(change.path));
        }
    }
    finder.considerKnockOns(paths);
    return std::move(finder.probes);
}

} // namespace steelyard
