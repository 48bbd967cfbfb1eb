target_sources(steelyard_widgets PRIVATE board_widget.cpp gomoku_view.cpp)
