# CPack runs this on the staged files, to add what Debian asks of a package.
cmake_minimum_required(VERSION 3.25)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH source)
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

file(READ ${source}/core/LICENSE mit)
string(REGEX MATCH "Copyright \\(c\\) ([^\n]+)\n\n(.*)\n$" ignored "${mit}")
set(holder ${CMAKE_MATCH_1})
string(REPLACE "\n\n" "\n.\n" terms "${CMAKE_MATCH_2}")
string(REPLACE "\n" "\n " terms "${terms}")
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)

foreach(component programs library)
    string(TOUPPER ${component} key)
    set(name ${CPACK_DEBIAN_${key}_PACKAGE_NAME})
    set(prefix ${CPACK_TEMPORARY_DIRECTORY}/${component}${CPACK_PACKAGING_INSTALL_PREFIX})
    set(docs ${prefix}/share/doc/${name})

    configure_file(${source}/resources/debian/copyright.in ${docs}/copyright @ONLY NO_SOURCE_PERMISSIONS)
    configure_file(${source}/resources/debian/changelog.in ${docs}/changelog @ONLY NO_SOURCE_PERMISSIONS)
    if(EXISTS ${docs}/COPYING)
        file(CREATE_LINK ../../common-licenses/GPL-3 ${docs}/COPYING SYMBOLIC)
    endif()
    file(GLOB pages ${prefix}/share/man/man1/*.1)
    execute_process(COMMAND gzip -9n ${docs}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)

    # CMake's own stripping leaves sections that nothing reads.
    file(GLOB binaries ${prefix}/bin/* ${prefix}/lib/steelyard/modules/*)
    if(binaries)
        execute_process(COMMAND strip --remove-section=.comment ${binaries} COMMAND_ERROR_IS_FATAL ANY)
    endif()
endforeach()
