target_sources(steelyard_widgets PRIVATE analysis_view.cpp code_editor.cpp new_menu.cpp record_actions.cpp
    result_pane.cpp section_view.cpp source_pane.cpp source_view.cpp uses_dialogs.cpp view.cpp)

find_library(QSCINTILLA qscintilla2_qt6 REQUIRED)
target_link_libraries(steelyard_widgets PUBLIC ${QSCINTILLA})
