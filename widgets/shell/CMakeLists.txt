target_sources(steelyard_widgets PRIVATE inspector.cpp main_window.cpp navigator.cpp pages.cpp problems_list.cpp
    start_page.cpp workspace.cpp)
