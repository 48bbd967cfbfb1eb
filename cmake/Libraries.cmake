# Finds what Steelyard::core and Steelyard::analysis link. It is installed, and the package's config reads it too, so
# that an installation holds no path of the machine that built it. A target that the game has made already is kept.
# What is not found is added to the list `steelyard_missing`.

macro(steelyard_find_package target)
    if(NOT TARGET ${target})
        find_package(${ARGN} QUIET)
    endif()
    if(NOT TARGET ${target})
        list(APPEND steelyard_missing ${ARGV1})
    endif()
endmacro()

# Makes the target Steelyard::NAME for a library that has no CMake package everywhere. To point at a copy, set
# STEELYARD_<NAME>_INCLUDE_DIR and STEELYARD_<NAME>_LIBRARY. With no FILES, it is only headers.
function(steelyard_find_library name header)
    cmake_parse_arguments(PARSE_ARGV 2 given "" "" "FILES;FOLDERS")
    if(TARGET Steelyard::${name})
        return()
    endif()
    string(TOUPPER STEELYARD_${name} prefix)
    find_path(${prefix}_INCLUDE_DIR ${header} PATH_SUFFIXES ${given_FOLDERS})
    if(given_FILES)
        find_library(${prefix}_LIBRARY NAMES ${given_FILES})
    endif()
    if(NOT ${prefix}_INCLUDE_DIR OR (given_FILES AND NOT ${prefix}_LIBRARY))
        list(JOIN given_FILES " or " files)
        string(STRIP "${header} ${files}" wanted)
        set(steelyard_missing ${steelyard_missing} "${name} (${wanted})" PARENT_SCOPE)
        return()
    endif()
    add_library(Steelyard::${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(Steelyard::${name} INTERFACE ${${prefix}_INCLUDE_DIR})
    target_link_libraries(Steelyard::${name} INTERFACE ${${prefix}_LIBRARY})
endfunction()

macro(steelyard_find_core_libraries)
    steelyard_find_package(Threads::Threads Threads)
    steelyard_find_package(fmt::fmt fmt)
    steelyard_find_package(hwy::hwy hwy)
    steelyard_find_package(muparser::muparser muparser)
    steelyard_find_library(pcg pcg_random.hpp)
    steelyard_find_library(yaml yaml.h FILES yaml)
    # Only the build of Lua as C++ will do, because its errors run destructors.
    steelyard_find_library(lua lauxlib.h FILES lua5.4-c++ lua++5.4 lua-c++ FOLDERS lua5.4 lua54 lua-5.4)

    # Its target has no namespace before version 0.8.
    if(NOT TARGET yaml-cpp::yaml-cpp)
        steelyard_find_package(yaml-cpp yaml-cpp)
    endif()
    if(TARGET yaml-cpp::yaml-cpp)
        list(REMOVE_ITEM steelyard_missing yaml-cpp)
    endif()
    if(NOT TARGET Steelyard::yaml-cpp)
        add_library(Steelyard::yaml-cpp INTERFACE IMPORTED)
        target_link_libraries(Steelyard::yaml-cpp INTERFACE
                              $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
    endif()
endmacro()

macro(steelyard_find_analysis_libraries)
    steelyard_find_package(TBB::tbb TBB)
    steelyard_find_package(Boost::filesystem Boost 1.74 COMPONENTS filesystem)
    steelyard_find_library(glpk glpk.h FILES glpk)
    steelyard_find_library(xlsxwriter xlsxwriter.h FILES xlsxwriter)
    steelyard_find_library(zip zip.h FILES zip)
    steelyard_find_package(pugixml::pugixml pugixml)
endmacro()
