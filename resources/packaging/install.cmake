# What `cmake --install` and CPack put on a machine. The manual and the lessons are inside the program.
include(GNUInstallDirs)
set(packaging ${CMAKE_CURRENT_LIST_DIR})

install(TARGETS queenscope BUNDLE DESTINATION . RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})

if(APPLE)
    set_target_properties(queenscope PROPERTIES
        MACOSX_BUNDLE_INFO_PLIST ${packaging}/Info.plist.in MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})
    # Inside the bundle, the command line shares the window's copy of Qt.
    install(TARGETS queenscope-cli RUNTIME DESTINATION queenscope.app/Contents/MacOS)
    set_target_properties(queenscope queenscope-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
else()
    install(TARGETS queenscope-cli RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
endif()

if(APPLE)
    # Qt 6.5 renamed this argument.
    set(script_argument OUTPUT_SCRIPT)
    if(Qt6_VERSION VERSION_LESS 6.5)
        set(script_argument FILENAME_VARIABLE)
    endif()
    qt_generate_deploy_app_script(TARGET queenscope ${script_argument} deploy_script NO_UNSUPPORTED_PLATFORM_ERROR)
    install(SCRIPT ${deploy_script})
    return()
endif()

function(queenscope_install_compressed path destination)
    cmake_path(GET path FILENAME name)
    install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND gzip -9n
        INPUT_FILE [[${path}]] OUTPUT_FILE [[${PROJECT_BINARY_DIR}/${name}.gz]])")
    install(FILES ${PROJECT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()

install(FILES ${packaging}/queenscope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${packaging}/queenscope.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/queenscope.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
foreach(page queenscope.1 queenscope-cli.1)
    queenscope_install_compressed(${packaging}/${page} ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/manual ${PROJECT_SOURCE_DIR}/resources/lessons
    DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/queenscope PATTERN make EXCLUDE)

if(QUEENSCOPE_QUICK)
    return() # a package is optimised throughout
endif()
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME queenscope)
# The project has no mailbox, and .invalid says so.
set(CPACK_PACKAGE_CONTACT "Queenscope developers <nobody@queenscope.invalid>" CACHE STRING "The package's maintainer")
# Debian requires a changelog. One entry, which names the version, is enough.
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${PROJECT_BINARY_DIR}/changelog "queenscope (${PROJECT_VERSION}) unstable; urgency=medium\n\n"
    "  * Version ${PROJECT_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
queenscope_install_compressed(${PROJECT_BINARY_DIR}/changelog ${CMAKE_INSTALL_DATADIR}/doc/queenscope)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "debugger for the N-Queens backtracking search, made for teaching")
set(CPACK_PACKAGE_DESCRIPTION "Steps the search forwards and backwards, with its board, code and tree.
It has lessons, exercises, worksheets and a homework checker.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its platform plug-ins and the fonts at run time, so the linker's list lacks them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, fonts-inter, fonts-dejavu-core, hicolor-icon-theme, shared-mime-info")
# Only Your program needs it.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3 (>= 3.8)")
include(CPack)
