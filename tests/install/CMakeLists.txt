if(NOT STEELYARD_INSTALL)
    return()
endif()

# The projects that the test builds must be compiled as the libraries were, sanitizers included.
file(CONFIGURE OUTPUT settings.cmake @ONLY CONTENT [=[
set(CMAKE_CXX_COMPILER [[@CMAKE_CXX_COMPILER@]] CACHE STRING "")
set(CMAKE_CXX_COMPILER_LAUNCHER [[@CMAKE_CXX_COMPILER_LAUNCHER@]] CACHE STRING "")
set(CMAKE_CXX_FLAGS [[@CMAKE_CXX_FLAGS@]] CACHE STRING "")
set(CMAKE_DISABLE_FIND_PACKAGE_Qt6 ON CACHE BOOL "")
set(CMAKE_DISABLE_FIND_PACKAGE_PkgConfig ON CACHE BOOL "")
]=])

steelyard_test(install)
target_compile_definitions(install_test PRIVATE
    STEELYARD_CMAKE="${CMAKE_COMMAND}" STEELYARD_GENERATOR="${CMAKE_GENERATOR}"
    STEELYARD_SOURCE="${PROJECT_SOURCE_DIR}" STEELYARD_BUILD="${PROJECT_BINARY_DIR}")
add_dependencies(install_test programs)
if(TARGET man-pages)
    add_dependencies(install_test man-pages)
endif()
set_tests_properties(install PROPERTIES TIMEOUT 900)

# The test builds it against an installation. Here it is only for the linter.
add_library(install_tool OBJECT EXCLUDE_FROM_ALL tool/main.cpp)
target_link_libraries(install_tool PRIVATE Steelyard::analysis)
