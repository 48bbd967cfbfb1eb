cmake_minimum_required(VERSION 3.25)
project(ExampleGame LANGUAGES CXX)

if(NOT TARGET Steelyard::core)
    find_package(Steelyard 0.1 REQUIRED)
endif()

add_executable(example-game main.cpp)
target_link_libraries(example-game PRIVATE Steelyard::core)
