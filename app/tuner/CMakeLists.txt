find_package(fmt REQUIRED)

add_executable(steelyard-tuner fitting.cpp lessons.cpp main.cpp self_play.cpp)
target_link_libraries(steelyard-tuner PRIVATE Steelyard::core fmt::fmt)
target_precompile_headers(steelyard-tuner PRIVATE ${STEELYARD_STANDARD_HEADERS})
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(steelyard-tuner PRIVATE -fpeel-loops -fvect-cost-model=dynamic -fno-math-errno)
endif()
