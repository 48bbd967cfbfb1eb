target_sources(steelyard_analysis PRIVATE
    json_output.cpp options.cpp registry.cpp result.cpp run.cpp statistics.cpp templates.cpp text_output.cpp
    validation.cpp)

foreach(game equipment colony gomoku)
    add_subdirectory(${game})
endforeach()

# What is built on the registry, and knows no game.
target_sources(steelyard_analysis PRIVATE article.cpp query.cpp)
foreach(part studies search)
    add_subdirectory(${part})
endforeach()
