target_sources(steelyard_widgets PRIVATE analysis_runner.cpp background_task.cpp pack_session.cpp record_edits.cpp)
