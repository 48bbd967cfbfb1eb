target_sources(steelyard_widgets PRIVATE clash_dialog.cpp disk_sync.cpp inspector.cpp main_window.cpp navigator.cpp
    pages.cpp problems_list.cpp recovery.cpp start_page.cpp workspace.cpp)
target_sources(steelyard_widgets PRIVATE go_to.cpp)
target_sources(steelyard_widgets PRIVATE field_guide.cpp finder.cpp finder_entries.cpp focus_order.cpp fuzzy.cpp
    history.cpp language.cpp menus.cpp remembered.cpp tool_bar.cpp workspace_arrangement.cpp workspace_moves.cpp)
