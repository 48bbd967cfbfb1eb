# Two components: `programs`, for designers, and `library`, for a game's programmers.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Steelyard)
set(header_folder ${CMAKE_INSTALL_INCLUDEDIR}/steelyard)
set(manual_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/steelyard)
set(data_folder ${CMAKE_INSTALL_DATADIR}/steelyard)

function(steelyard_install_library name header)
    set_target_properties(steelyard_${name} PROPERTIES EXPORT_NAME ${name})
    if(MSVC)
        # Its debug and release libraries do not mix, so an installation holds both.
        set_target_properties(steelyard_${name} PROPERTIES DEBUG_POSTFIX d)
    endif()
    install(TARGETS steelyard_${name} EXPORT ${name}-targets COMPONENT library INCLUDES DESTINATION ${header_folder})
    install(EXPORT ${name}-targets NAMESPACE Steelyard:: DESTINATION ${config_folder} COMPONENT library)
    install(CODE "steelyard_install_headers([[${PROJECT_SOURCE_DIR}]] ${header} [[${header_folder}]])" COMPONENT library)
endfunction()

install(SCRIPT cmake/InstallHeaders.cmake COMPONENT library)
steelyard_install_library(core core/steelyard.h)
if(STEELYARD_ANALYSIS)
    steelyard_install_library(analysis core/steelyard_analysis.h)
endif()
write_basic_package_version_file(${PROJECT_BINARY_DIR}/SteelyardConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/SteelyardConfig.cmake cmake/Libraries.cmake ${PROJECT_BINARY_DIR}/SteelyardConfigVersion.cmake
        DESTINATION ${config_folder} COMPONENT library)
install(FILES core/LICENSE DESTINATION ${header_folder} COMPONENT library)
install(DIRECTORY examples/game DESTINATION ${data_folder}/examples COMPONENT library PATTERN build EXCLUDE)

if(NOT STEELYARD_PROGRAMS)
    return()
endif()

cmake_path(SET module_folder NORMALIZE ${CMAKE_INSTALL_BINDIR}/${STEELYARD_MODULE_FOLDER})
install(TARGETS steelyard steelyard-editor pbrain-steelyard COMPONENT programs)
install(TARGETS steelyard-drawing DESTINATION ${module_folder} COMPONENT programs)
install(DIRECTORY content/ DESTINATION ${data_folder}/samples COMPONENT programs)
install(DIRECTORY docs DESTINATION ${manual_folder} COMPONENT programs)
install(FILES README.md CHANGELOG.md LICENSE.md COPYING DESTINATION ${manual_folder} COMPONENT programs)
install(FILES core/LICENSE DESTINATION ${manual_folder}/core COMPONENT programs)

if(UNIX AND NOT APPLE)
    install(DIRECTORY resources/desktop/ DESTINATION ${CMAKE_INSTALL_DATADIR} COMPONENT programs)
endif()
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    set(manual_pages ${PROJECT_BINARY_DIR}/man1)
    add_custom_command(OUTPUT ${manual_pages}/steelyard.1 VERBATIM
        DEPENDS steelyard steelyard-editor pbrain-steelyard cmake/ManPages.cmake
        COMMAND ${CMAKE_COMMAND} -DPROGRAMS=$<TARGET_FILE_DIR:steelyard> -DOUTPUT=${manual_pages}
                -DVERSION=${PROJECT_VERSION} -P ${PROJECT_SOURCE_DIR}/cmake/ManPages.cmake)
    add_custom_target(man-pages ALL DEPENDS ${manual_pages}/steelyard.1)
    install(DIRECTORY ${manual_pages} DESTINATION ${CMAKE_INSTALL_MANDIR} COMPONENT programs)
endif()
