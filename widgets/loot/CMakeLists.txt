target_sources(steelyard_widgets PRIVATE condition_list.cpp item_card.cpp item_odds_view.cpp loot_preview.cpp
    upgrade_risk_pane.cpp)
