target_sources(steelyard_widgets PRIVATE analysis_runner.cpp background_task.cpp document_merge.cpp edit_journal.cpp
    pack_merge.cpp pack_session.cpp pack_watcher.cpp record_edits.cpp value_graft.cpp)
