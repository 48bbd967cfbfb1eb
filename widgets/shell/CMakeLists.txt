target_sources(steelyard_widgets PRIVATE
    clash_dialog.cpp disk_sync.cpp field_guide.cpp finder.cpp finder_entries.cpp focus_order.cpp fuzzy.cpp go_to.cpp
    history.cpp inspector.cpp language.cpp main_window.cpp menus.cpp navigator.cpp pages.cpp problems_list.cpp
    recovery.cpp remembered.cpp start_page.cpp tool_bar.cpp workspace.cpp workspace_arrangement.cpp workspace_moves.cpp)
