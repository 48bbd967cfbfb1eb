target_sources(steelyard_analysis PRIVATE analyses.cpp item_file.cpp item_question.cpp item_sampling.cpp
    no_match.cpp odds_analysis.cpp odds_report.cpp roll_analysis.cpp upgrade_analysis.cpp upgrade_charts.cpp)
