add_library(editor_fixture STATIC editor_fixture.cpp)
target_link_libraries(editor_fixture PUBLIC steelyard_widgets test_support)
target_precompile_headers(editor_fixture PRIVATE ${STEELYARD_STANDARD_HEADERS} ${STEELYARD_WIDGET_HEADERS} <QTest>)

foreach(name colony_views equipment_views gomoku_view loot safety source_pane window)
    steelyard_test(${name} SUPPORT editor_fixture)
endforeach()
steelyard_test(study_views SUPPORT editor_fixture)
steelyard_test(drop_views SUPPORT editor_fixture)
