target_sources(steelyard_analysis PRIVATE comparison.cpp comparison_output.cpp probes.cpp revision.cpp
                                          snapshot.cpp value_changes.cpp)
