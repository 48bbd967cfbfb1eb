target_sources(steelyard_analysis PRIVATE
    activity_answers.cpp activity_report.cpp activity_sampling.cpp analyses.cpp decode_analysis.cpp item_counter.cpp
    item_file.cpp item_question.cpp item_sampling.cpp no_drop.cpp no_match.cpp odds_analysis.cpp odds_report.cpp
    roll_analysis.cpp spoken.cpp upgrade_analysis.cpp upgrade_charts.cpp upgrade_hours.cpp)
