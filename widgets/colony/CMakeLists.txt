target_sources(steelyard_widgets PRIVATE
    categories_view.cpp colony_player.cpp colony_tab.cpp colony_view.cpp drag_list.cpp drag_tree.cpp flow_diagram.cpp
    flow_layout.cpp flows_tab.cpp plan_tab.cpp priorities_tab.cpp recipes_tab.cpp timeline_tab.cpp use_tab.cpp)
