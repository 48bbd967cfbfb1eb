target_sources(steelyard_widgets PRIVATE categories_view.cpp colony_player.cpp colony_view.cpp drag_tree.cpp)
