cmake_minimum_required(VERSION 3.25)
project(Tool LANGUAGES CXX)
find_package(Steelyard REQUIRED COMPONENTS analysis)

add_executable(tool main.cpp)
target_link_libraries(tool PRIVATE Steelyard::analysis)
