target_sources(steelyard_analysis PRIVATE options.cpp registry.cpp result.cpp run.cpp statistics.cpp)

foreach(game equipment colony gomoku)
    add_subdirectory(${game})
endforeach()
