add_subdirectory(charts)

add_library(steelyard_widgets STATIC controls.cpp record_list_model.cpp placeholder.cpp theme.cpp)
# Told that this is C++20, the moc of Qt 6.4 fails on the standard library.
set_target_properties(steelyard_widgets PROPERTIES AUTOMOC ON AUTOMOC_COMPILER_PREDEFINES OFF)
target_link_libraries(steelyard_widgets PUBLIC steelyard_charts PRIVATE Qt6::Svg)
target_precompile_headers(steelyard_widgets PRIVATE ${STEELYARD_STANDARD_HEADERS} ${STEELYARD_WIDGET_HEADERS})
# The time goes in Qt and the core, so optimising this code harder would only slow the build.
target_compile_options(steelyard_widgets PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(steelyard_widgets resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})

file(GLOB catalogs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiledCatalogs ${catalogs} OPTIONS -silent -nounfinished)
qt_add_resources(steelyard_widgets translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiledCatalogs})

foreach(part session models views equipment loot colony gomoku shell studies characters exchange)
    add_subdirectory(${part})
endforeach()
