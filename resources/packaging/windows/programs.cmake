# Gives the Windows programs their icon, version information and manifest.
enable_language(RC)
set(manifest ${CMAKE_CURRENT_LIST_DIR}/program.manifest)
set(icon ${PROJECT_BINARY_DIR}/queenscope.ico)

foreach(size 16 24 32 48 64 256)
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND rsvg-convert -w ${size} -h ${size}
        -o ${PROJECT_BINARY_DIR}/icon-${size}.png ${PROJECT_SOURCE_DIR}/resources/icons/queenscope.svg)
    list(APPEND pictures ${PROJECT_BINARY_DIR}/icon-${size}.png)
endforeach()
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND icotool --create -o ${icon} ${pictures})

function(queenscope_windows_program target description)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.rc.in ${target}.rc @ONLY)
    # Apart from the program, since windres hands its definitions to a shell unquoted.
    add_library(${target}-resources OBJECT ${PROJECT_BINARY_DIR}/${target}.rc)
    target_link_libraries(${target} PRIVATE ${target}-resources)
    # MinGW calls main() by itself. Every thread gets a stack as large as on Linux.
    set_target_properties(${target} PROPERTIES qt_no_entrypoint ON LINK_OPTIONS -Wl,--stack,8388608)
endfunction()
queenscope_windows_program(queenscope "Queenscope")
queenscope_windows_program(queenscope-cli "Queenscope command line")
