#include "widgets/shell/pages.h"

#include "widgets/characters/loadout_view.h"
#include "widgets/colony/categories_view.h"
#include "widgets/colony/colony_view.h"
#include "widgets/equipment/affix_weights_view.h"
#include "widgets/equipment/class_masks_view.h"
#include "widgets/equipment/conflict_groups_view.h"
#include "widgets/equipment/upgrade_curves_view.h"
#include "widgets/gomoku/gomoku_view.h"
#include "widgets/gomoku/match_view.h"
#include "widgets/loot/drops_view.h"
#include "widgets/loot/item_code_view.h"
#include "widgets/loot/item_odds_view.h"
#include "widgets/studies/changes_view.h"
#include "widgets/studies/dashboard_view.h"
#include "widgets/studies/sweep_view.h"
#include "widgets/text.h"
#include "widgets/views/analysis_view.h"
#include "widgets/views/section_view.h"
#include "widgets/views/source_view.h"

namespace steelyard::widgets {
namespace {

template <class Made>
Page designPage(PackSession& session, const QString& id, const QString& title) {
    return {.id = id, .group = View::tr("Design"), .title = title, .iconName = id, .make = [&session] {
                return new Made(session);
            }};
}

template <class Made>
Page studyPage(PackSession& session, const QString& id, const QString& title) {
    Page page = designPage<Made>(session, id, title);
    page.group = View::tr("Overview");
    return page;
}

} // namespace

std::vector<Page> pagesOf(PackSession& session) {
    std::vector<Page> pages{
        designPage<AffixWeightsView>(session, "weights", View::tr("Affix weights")),
        designPage<ConflictGroupsView>(session, "conflicts", View::tr("Conflict groups")),
        designPage<ClassMasksView>(session, "masks", View::tr("Class masks")),
        designPage<ItemOddsView>(session, "loot", View::tr("Item odds")),
        designPage<DropsView>(session, "drops", View::tr("Drops")),
        designPage<ItemCodeView>(session, "codes", View::tr("Item codes")),
        designPage<UpgradeCurvesView>(session, "curves", View::tr("Upgrade curves")),
        designPage<LoadoutView>(session, "loadout", View::tr("Loadout sheet")),
        designPage<CategoriesView>(session, "categories", View::tr("Resource categories")),
        designPage<ColonyView>(session, "colony", View::tr("Colony")),
        designPage<GomokuView>(session, "gomoku", View::tr("Gomoku")),
        designPage<MatchView>(session, "matches", View::tr("Gomoku matches")),
    };
    pages.insert(pages.begin(), {studyPage<DashboardView>(session, "dashboard", View::tr("Dashboard")),
                                 studyPage<ChangesView>(session, "changes", View::tr("My changes")),
                                 studyPage<SweepView>(session, "sweep", View::tr("Sweep"))});
    for (const auto& [area, group] :
         {std::pair(Area::Equipment, View::tr("Equipment tables")), std::pair(Area::Colony, View::tr("Colony tables")),
          std::pair(Area::Gomoku, View::tr("Gomoku tables")), std::pair(Area::General, View::tr("Study tables"))}) {
        for (const Field& section : packSchema().fields) {
            if (section.area == area && section.type.declares) {
                pages.push_back({.id = "table/" + qt(section.key),
                                 .group = group,
                                 .title = heading(section.key),
                                 .section = section.key,
                                 .make = [&session, &section] { return new SectionView(session, section); }});
            }
        }
    }
    for (const Analysis& analysis : analyses()) {
        pages.push_back({.id = "analysis/" + qt(analysis.name),
                         .group = View::tr("Analyses"),
                         .title = heading(analysis.name),
                         .make = [&session, &analysis] { return new AnalysisView(session, analysis); }});
    }
    for (std::size_t index = 0; const Source& source : session.pack()->sources().files) {
        pages.push_back({.id = "file/" + qt(source.name),
                         .group = View::tr("Files"),
                         .title = qt(source.name),
                         .source = index,
                         .make = [&session, name = source.name] { return new SourceView(session, name); }});
        ++index;
    }
    return pages;
}

QString firstPageFor(const Content& content) {
    if (!content.equipment.affixes.empty()) {
        return "weights";
    }
    if (!content.colony.colonies.empty()) {
        return "colony";
    }
    if (!content.equipment.upgrades.empty()) {
        return "curves";
    }
    return content.gomoku.rules.empty() ? "weights" : "gomoku";
}

} // namespace steelyard::widgets
