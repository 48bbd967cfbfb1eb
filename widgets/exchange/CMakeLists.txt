target_sources(steelyard_widgets PRIVATE column_table.cpp export_dialog.cpp import_dialog.cpp import_preview.cpp
    import_setup.cpp sheet_drops.cpp)
