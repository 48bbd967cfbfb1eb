target_sources(steelyard_widgets PRIVATE cell.cpp cell_delegate.cpp cell_editor.cpp cell_edits.cpp offers.cpp
    path_model.cpp range_editor.cpp record_model.cpp result_table_model.cpp section_model.cpp tab_text.cpp
    view_actions.cpp)
