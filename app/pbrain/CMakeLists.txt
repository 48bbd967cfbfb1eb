# Gomocup managers recognise an engine by the `pbrain-` prefix.
add_executable(pbrain-steelyard main.cpp)
target_link_libraries(pbrain-steelyard PRIVATE Steelyard::core)
target_compile_definitions(pbrain-steelyard PRIVATE STEELYARD_VERSION="${PROJECT_VERSION}")
