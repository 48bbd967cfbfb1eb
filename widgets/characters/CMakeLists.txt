target_sources(steelyard_widgets PRIVATE loadout_model.cpp loadout_view.cpp stat_terms_model.cpp)
