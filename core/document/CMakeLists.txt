target_sources(steelyard_core PRIVATE
    document.cpp encoding.cpp files.cpp parser.cpp scalars.cpp splice.cpp syntax_faults.cpp)
