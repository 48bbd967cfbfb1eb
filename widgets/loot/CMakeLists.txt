target_sources(steelyard_widgets PRIVATE
    answer_panel.cpp condition_list.cpp drop_tree_model.cpp drops_view.cpp item_card.cpp item_code_view.cpp
    item_odds_view.cpp loot_preview.cpp upgrade_risk_pane.cpp)
