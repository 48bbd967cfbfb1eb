target_sources(steelyard_core PRIVATE
    document.cpp edit_check.cpp edits.cpp encoding.cpp files.cpp layout.cpp node_text.cpp pack_folder.cpp parser.cpp
    parts.cpp patch_siblings.cpp patch_values.cpp reconcile.cpp scalars.cpp splice.cpp syntax_faults.cpp text_faults.cpp
    value.cpp writer.cpp)
