target_sources(steelyard_widgets PRIVATE cell.cpp cell_delegate.cpp path_model.cpp record_model.cpp
    result_table_model.cpp section_model.cpp)
