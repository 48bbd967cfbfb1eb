# What `cpack` makes: the Debian packages steelyard and libsteelyard-dev.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/\\\\.git" "/build(-[^/]*)?/")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Steelyard contributors <steelyard@example.org>" CACHE STRING "Who makes the packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_THREADS 0)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/DebianFiles.cmake)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# Otherwise it would be the first line of both descriptions.
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")

set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME steelyard)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION "editor and simulator for game balance
Designers edit affix weights, upgrade curves, colony resources and gomoku
rules in plain YAML, and see the consequences as they type.

This package has the editor, the command line for reports and CI, the gomoku
engine, the sample pack and the manual.")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see. The SVG plugins come in libqt6svg6, which it does.
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_RECOMMENDS "git, hicolor-icon-theme")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SUGGESTS "libsteelyard-dev, qt6-wayland")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libsteelyard-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "rules of the Steelyard balance simulator, for a game to link
A C++20 library, without Qt, that loads a pack, rolls and equips items, ticks
colonies and plays gomoku.

This package has the static libraries, their headers, the CMake package and
an example game. Steelyard::analysis also needs the suggested libraries.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
    "libfmt-dev, libhwy-dev, liblua5.4-dev, libmuparser-dev, libpcg-cpp-dev, libyaml-cpp-dev, libyaml-dev")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_RECOMMENDS "cmake, g++")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SUGGESTS
    "steelyard, libboost-filesystem-dev, libglpk-dev, libpugixml-dev, libtbb-dev, libxlsxwriter-dev, libzip-dev")

include(CPack)
