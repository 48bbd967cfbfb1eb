target_sources(steelyard_analysis PRIVATE command_words.cpp process.cpp)
target_link_libraries(steelyard_analysis PRIVATE Boost::filesystem $<$<PLATFORM_ID:Windows>:ws2_32>)

# It spends its time waiting, and optimising Asio would double the time to build it.
set_source_files_properties(process.cpp TARGET_DIRECTORY steelyard_analysis PROPERTIES
                            SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
