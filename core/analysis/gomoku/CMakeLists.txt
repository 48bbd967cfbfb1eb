find_package(Eigen3 REQUIRED NO_MODULE)

target_sources(steelyard_analysis PRIVATE
    analyses.cpp brain_link.cpp judge.cpp match.cpp match_charts.cpp match_options.cpp match_tables.cpp
    option_reading.cpp outside_player.cpp prove.cpp ratings.cpp round_sample.cpp standings.cpp tournament.cpp)
target_link_libraries(steelyard_analysis PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen>)

# Unoptimised, g++ 12 fails on the intrinsics that Eigen includes if a precompiled header came first.
set_source_files_properties(ratings.cpp TARGET_DIRECTORY steelyard_analysis PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
