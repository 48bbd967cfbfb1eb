target_sources(steelyard_analysis PRIVATE check_output.cpp report.cpp studies.cpp verdicts.cpp what_if.cpp)
