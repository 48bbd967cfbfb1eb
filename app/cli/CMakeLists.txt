find_package(CLI11 REQUIRED)

# Loading Qt takes longer than most commands do, so what draws is a module that is loaded when it is needed.
add_library(steelyard-drawing MODULE drawing_module.cpp)
target_link_libraries(steelyard-drawing PRIVATE steelyard_charts)
set_target_properties(steelyard-drawing PROPERTIES
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/${STEELYARD_MODULE_FOLDER})

add_executable(steelyard
    analysis_commands.cpp command_line.cpp console.cpp drawing.cpp main.cpp pack_commands.cpp progress_bar.cpp
    answers.cpp exchange_commands.cpp run_command.cpp search_commands.cpp study_commands.cpp)
target_link_libraries(steelyard PRIVATE Steelyard::analysis CLI11::CLI11 fmt::fmt ${CMAKE_DL_LIBS})
target_compile_definitions(steelyard PRIVATE STEELYARD_VERSION="${PROJECT_VERSION}"
                                             STEELYARD_DRAWING="$<TARGET_FILE_NAME:steelyard-drawing>")
target_precompile_headers(steelyard PRIVATE ${STEELYARD_STANDARD_HEADERS})
# With a path that changed at installation, CMake would leave empty entries, which stand for the current folder.
set_target_properties(steelyard PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin
                      INSTALL_RPATH $ORIGIN/${STEELYARD_MODULE_FOLDER} BUILD_WITH_INSTALL_RPATH ON)
add_dependencies(steelyard steelyard-drawing)
target_link_options(steelyard PRIVATE $<$<BOOL:${MINGW}>:-municode>)
