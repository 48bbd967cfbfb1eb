add_library(editor_fixture STATIC editor_fixture.cpp)
target_link_libraries(editor_fixture PUBLIC steelyard_widgets test_support)
target_precompile_headers(editor_fixture PRIVATE ${STEELYARD_STANDARD_HEADERS} ${STEELYARD_WIDGET_HEADERS} <QTest>)

foreach(name appearance colony_views drop_views equipment_views exchange_dialogs first_pack gomoku_view loadout_view
             loot navigation record_editing safety source_pane study_views table_editing window)
    steelyard_test(${name} SUPPORT editor_fixture)
endforeach()
add_dependencies(gomoku_view_test pbrain-steelyard)
