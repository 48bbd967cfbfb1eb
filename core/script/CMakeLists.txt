# The C++ build of Lua, whose errors run destructors.
pkg_check_modules(lua REQUIRED IMPORTED_TARGET GLOBAL lua5.4-c++)

target_sources(steelyard_analysis PRIVATE script.cpp)
target_link_libraries(steelyard_analysis PRIVATE PkgConfig::lua)
