find_package(CLI11 2.1 REQUIRED)
find_package(GIF 5.1 REQUIRED)

if(WIN32)
    set(other_system unix)
else()
    set(other_system windows)
endif()
set_source_files_properties(options/system_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # for its macros

# A library is all of a folder. Parsing Qt's headers is most of the cost of compiling a file, so each is built in a
# few large pieces.
function(queenscope_library folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|_${other_system}\\.cpp$")
    add_library(queenscope_${folder} STATIC ${sources})
    queenscope_unity(queenscope_${folder} 20)
endfunction()

foreach(folder model paint export options cli gui)
    queenscope_library(${folder})
endforeach()
target_link_libraries(queenscope_model PUBLIC queenscope_core Qt6::Core PRIVATE Qt6::Gui)
target_link_libraries(queenscope_paint PUBLIC queenscope_model Qt6::Gui)
target_link_libraries(queenscope_export PUBLIC queenscope_paint PRIVATE Qt6::Svg GIF::GIF)
target_link_libraries(queenscope_options PUBLIC queenscope_model PRIVATE CLI11::CLI11)
target_link_libraries(queenscope_cli PUBLIC queenscope_options queenscope_export)
target_link_libraries(queenscope_gui PUBLIC queenscope_export Qt6::Widgets)
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB programs CONFIGURE_DEPENDS ${resources}/code/*/[a-z]*)
qt_add_resources(queenscope_model listings PREFIX / BASE ${resources} FILES ${programs})
file(GLOB following CONFIGURE_DEPENDS ${resources}/tracer/*.py ${resources}/bugs/*.*)
qt_add_resources(queenscope_model following PREFIX / BASE ${resources} FILES ${following})
qt_add_resources(queenscope_export web PREFIX / BASE ${resources}
    FILES ${resources}/web/page.html ${resources}/web/page.css ${resources}/web/page.js ${resources}/web/feedback.html)
file(GLOB embedded CONFIGURE_DEPENDS ${resources}/manual/*.md ${resources}/lessons/*.queens)
qt_add_resources(queenscope_gui embedded PREFIX / BASE ${resources} FILES ${embedded})

add_executable(queenscope-cli cli/main.cpp)
target_link_libraries(queenscope-cli PRIVATE queenscope_cli)
# As the program's own source, this would not start compiling until every library was done.
add_library(queenscope_main OBJECT gui/main.cpp)
target_link_libraries(queenscope_main PRIVATE queenscope_core Qt6::Widgets)
add_executable(queenscope WIN32 MACOSX_BUNDLE)
target_link_libraries(queenscope PRIVATE queenscope_main queenscope_gui queenscope_options)
foreach(target queenscope_main queenscope_options)
    target_compile_definitions(${target} PRIVATE QUEENSCOPE_VERSION="${PROJECT_VERSION}")
endforeach()

set_target_properties(queenscope_model queenscope_gui PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
add_custom_target(programs DEPENDS queenscope queenscope-cli)

# The time goes in the core and the painters, so the rest compiles minutes sooner unoptimised. It is not for packages:
# the linker may keep these slow copies of the core's inline functions.
if(QUEENSCOPE_QUICK AND NOT MSVC)
    foreach(target queenscope_main queenscope_gui queenscope_options)
        target_compile_options(${target} PRIVATE -O0)
    endforeach()
    foreach(target queenscope_cli queenscope_export queenscope_model)
        target_compile_options(${target} PRIVATE -O1)
    endforeach()
endif()
