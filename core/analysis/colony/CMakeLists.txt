find_path(GLPK_INCLUDE_DIR glpk.h REQUIRED)
find_library(GLPK_LIBRARY glpk REQUIRED)

target_sources(steelyard_analysis PRIVATE analyses.cpp causes.cpp charts.cpp flows.cpp linear_program.cpp many_runs.cpp
                                          measures.cpp orders.cpp recording.cpp tables.cpp)
target_include_directories(steelyard_analysis SYSTEM PRIVATE ${GLPK_INCLUDE_DIR})
target_link_libraries(steelyard_analysis PRIVATE ${GLPK_LIBRARY})
