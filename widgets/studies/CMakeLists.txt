target_sources(steelyard_widgets PRIVATE cards.cpp changes_view.cpp dashboard_view.cpp job_bar.cpp metric_menu.cpp
    pickers.cpp study_actions.cpp study_card.cpp sweep_view.cpp tune_dialog.cpp)
