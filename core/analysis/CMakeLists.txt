target_sources(steelyard_analysis PRIVATE
    ghosts.cpp json_output.cpp options.cpp registry.cpp result.cpp run.cpp statistics.cpp templates.cpp
    text_output.cpp validation.cpp)

foreach(game equipment characters colony gomoku)
    add_subdirectory(${game})
endforeach()

# What is built on the registry, and knows no game.
target_sources(steelyard_analysis PRIVATE article.cpp query.cpp shards.cpp wanted_metrics.cpp)
set_source_files_properties(shards.cpp TARGET_DIRECTORY steelyard_analysis
                            PROPERTIES COMPILE_DEFINITIONS STEELYARD_VERSION="${PROJECT_VERSION}")
foreach(part process studies search compare exchange)
    add_subdirectory(${part})
endforeach()

target_sources(steelyard_analysis PRIVATE record_removal.cpp)
