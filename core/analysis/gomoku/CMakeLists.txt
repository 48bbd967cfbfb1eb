find_package(Eigen3 REQUIRED NO_MODULE)

target_sources(steelyard_analysis PRIVATE analyses.cpp judge.cpp match.cpp match_charts.cpp ratings.cpp tournament.cpp)
target_link_libraries(steelyard_analysis PRIVATE Eigen3::Eigen)
