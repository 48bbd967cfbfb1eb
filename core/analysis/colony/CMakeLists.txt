target_sources(steelyard_analysis PRIVATE analyses.cpp)
