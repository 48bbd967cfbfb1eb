# A game with settings of its own, which takes in Steelyard's source. STEELYARD names the folder.
cmake_minimum_required(VERSION 3.25)
project(Parent LANGUAGES CXX)
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD ON)
add_compile_options(-Wall -Wextra -Wconversion -ffast-math)

# Names that a game may well have taken.
foreach(name core tests programs)
    add_custom_target(${name})
endforeach()

if(FETCH)
    include(FetchContent)
    FetchContent_Declare(Steelyard SOURCE_DIR ${STEELYARD})
    FetchContent_MakeAvailable(Steelyard)
else()
    add_subdirectory(${STEELYARD} steelyard)
endif()

add_executable(example-game ${STEELYARD}/examples/game/main.cpp)
target_link_libraries(example-game PRIVATE Steelyard::core)
set_target_properties(example-game PROPERTIES UNITY_BUILD OFF)

foreach(setting CMAKE_BUILD_TYPE CMAKE_CXX_STANDARD CMAKE_INSTALL_LIBDIR CMAKE_PROJECT_VERSION
                CMAKE_RUNTIME_OUTPUT_DIRECTORY)
    if(${setting})
        message(SEND_ERROR "${setting} has leaked into the game")
    endif()
endforeach()
