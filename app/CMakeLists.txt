find_package(CLI11 2.1 REQUIRED)
find_package(GIF 5.1 REQUIRED)
# Its own CMake package fails on Debian unless its tools are installed too.
find_library(ZIP_LIBRARY zip REQUIRED)
find_path(ZIP_HEADERS zip.h REQUIRED)
# A static one needs this.
find_package(ZLIB REQUIRED)

if(WIN32)
    set(other_system unix)
else()
    set(other_system windows)
endif()
set_source_files_properties(options/system_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # for its macros

# The command line links no widgets, so those of each page are kept apart from the rest of it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|_${other_system}\\.cpp$")

# Takes the sources that match, of those that are left. Parsing Qt's headers is most of the cost of compiling a file, so
# each library is built in one piece, the largest first. File by file with precompiled headers, it takes over twice as long.
macro(queenscope_library name pattern)
    set(own ${sources})
    list(FILTER own INCLUDE REGEX "${pattern}")
    list(FILTER sources EXCLUDE REGEX "${pattern}")
    add_library(queenscope_${name} STATIC ${own})
    queenscope_unity(queenscope_${name} 0)
endmacro()

queenscope_library(gui "^widgets/|^window/|/controls/")
queenscope_library(pages "^(page|pages|lesson|export)/")
foreach(folder base paint options cli)
    queenscope_library(${folder} "^${folder}/")
endforeach()

target_link_libraries(queenscope_base PUBLIC queenscope_core Qt6::Core PRIVATE Qt6::Gui ${ZIP_LIBRARY} ZLIB::ZLIB)
target_include_directories(queenscope_base SYSTEM PRIVATE ${ZIP_HEADERS})
target_link_libraries(queenscope_paint PUBLIC queenscope_base Qt6::Gui PRIVATE Qt6::Svg GIF::GIF)
target_link_libraries(queenscope_pages PUBLIC queenscope_paint)
target_link_libraries(queenscope_options PUBLIC queenscope_base PRIVATE CLI11::CLI11)
target_link_libraries(queenscope_cli PUBLIC queenscope_options queenscope_pages)
target_link_libraries(queenscope_gui PUBLIC queenscope_pages Qt6::Widgets PRIVATE queenscope_options)
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB programs CONFIGURE_DEPENDS ${resources}/code/*/[a-z]*)
qt_add_resources(queenscope_base listings PREFIX / BASE ${resources} FILES ${programs})
file(GLOB following CONFIGURE_DEPENDS ${resources}/recorders/*/*.* ${resources}/examples/*/*.*)
qt_add_resources(queenscope_base following PREFIX / BASE ${resources} FILES ${following})
get_target_property(moc Qt6::moc LOCATION)
cmake_path(GET moc PARENT_PATH qt_tools)
find_program(LRELEASE NAMES lrelease lrelease6 HINTS ${qt_tools}/../bin ${qt_tools}/bin ${qt_tools} REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(GLOB translations CONFIGURE_DEPENDS ${resources}/translations/*.ts)
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM language)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${language}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND ${LRELEASE} -silent ${translation} -qm ${compiled} DEPENDS ${translation})
    qt_add_resources(queenscope_base language_${language} PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endforeach()
qt_add_resources(queenscope_pages web PREFIX / BASE ${resources}
    FILES ${resources}/web/page.html ${resources}/web/page.css ${resources}/web/page.js ${resources}/web/feedback.html)
file(GLOB embedded CONFIGURE_DEPENDS ${resources}/manual/*.md ${resources}/manual/pictures/*.png ${resources}/lessons/*.queens)
qt_add_resources(queenscope_gui embedded PREFIX / BASE ${resources} FILES ${embedded})

add_executable(queenscope-cli cli/main.cpp)
target_link_libraries(queenscope-cli PRIVATE queenscope_cli)
add_executable(queenscope WIN32 MACOSX_BUNDLE window/main.cpp)
target_link_libraries(queenscope PRIVATE queenscope_gui)
foreach(target queenscope_gui queenscope_options)
    target_compile_definitions(${target} PRIVATE QUEENSCOPE_VERSION="${PROJECT_VERSION}")
endforeach()

foreach(target queenscope_base queenscope_pages queenscope_gui)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    # Named as a source, what moc writes joins the others, and all headers are not parsed again for it.
    if(NOT CMAKE_CONFIGURATION_TYPES)
        set(written ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp)
        set_source_files_properties(${written} PROPERTIES GENERATED ON SKIP_AUTOGEN ON)
        target_sources(${target} PRIVATE ${written})
    endif()
endforeach()
add_custom_target(programs DEPENDS queenscope queenscope-cli)

# The time goes in the core and the painters, so the rest compiles minutes sooner unoptimised. It is not for packages:
# the linker may keep these slow copies of the core's inline functions.
if(QUEENSCOPE_QUICK AND NOT MSVC)
    foreach(target queenscope_gui queenscope_options queenscope_pages)
        target_compile_options(${target} PRIVATE -O0)
    endforeach()
    foreach(target queenscope_cli queenscope_base)
        target_compile_options(${target} PRIVATE -O1)
    endforeach()
endif()
