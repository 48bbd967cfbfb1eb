target_sources(steelyard_analysis PRIVATE
    article.cpp ghosts.cpp json_output.cpp options.cpp query.cpp record_removal.cpp registry.cpp result.cpp run.cpp
    shards.cpp statistics.cpp templates.cpp text_output.cpp validation.cpp wanted_metrics.cpp)
set_source_files_properties(shards.cpp TARGET_DIRECTORY steelyard_analysis
                            PROPERTIES COMPILE_DEFINITIONS STEELYARD_VERSION="${PROJECT_VERSION}")

foreach(part equipment characters colony gomoku process studies search compare exchange)
    add_subdirectory(${part})
endforeach()
