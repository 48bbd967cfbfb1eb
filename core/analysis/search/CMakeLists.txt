target_sources(steelyard_analysis PRIVATE
    bearing.cpp dials.cpp goal_search.cpp sensitivity.cpp sweep.cpp sweep_report.cpp tune.cpp)
