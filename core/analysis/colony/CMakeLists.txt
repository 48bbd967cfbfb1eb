target_sources(steelyard_analysis PRIVATE analyses.cpp causes.cpp charts.cpp flows.cpp linear_program.cpp many_runs.cpp
                                          measures.cpp orders.cpp recording.cpp tables.cpp)
target_link_libraries(steelyard_analysis PRIVATE Steelyard::glpk)
