target_sources(steelyard_core PRIVATE formula.cpp)
