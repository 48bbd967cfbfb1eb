target_sources(steelyard_analysis PRIVATE analyses.cpp fight_analysis.cpp fight_report.cpp loadout_analysis.cpp
    parity_analysis.cpp parity_report.cpp)
