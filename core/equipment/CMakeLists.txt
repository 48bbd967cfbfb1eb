target_sources(steelyard_core PRIVATE checks.cpp codes.cpp weights.cpp)
