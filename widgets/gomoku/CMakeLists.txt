target_sources(steelyard_widgets PRIVATE
    advice_panel.cpp board_colors.cpp board_widget.cpp engine_settings.cpp evaluation_graph.cpp game_list.cpp
    gomoku_view.cpp match_form.cpp match_view.cpp player_entries.cpp record_bar.cpp replay_pane.cpp seat_panel.cpp
    seating.cpp setup_panel.cpp)
