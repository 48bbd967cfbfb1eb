target_sources(steelyard_core PRIVATE ids.cpp message.cpp numbers.cpp parallel.cpp path.cpp terminal_text.cpp)
