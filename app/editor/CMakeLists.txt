add_executable(steelyard-editor WIN32 main.cpp)
target_link_libraries(steelyard-editor PRIVATE steelyard_widgets)
target_compile_definitions(steelyard-editor PRIVATE STEELYARD_VERSION="${PROJECT_VERSION}")
