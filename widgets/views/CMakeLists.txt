target_sources(steelyard_widgets PRIVATE analysis_view.cpp result_pane.cpp section_view.cpp source_view.cpp
    view.cpp)
