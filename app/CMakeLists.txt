find_package(CLI11 2.1 REQUIRED)

add_library(queenscope_options STATIC
    options/command_line.cpp
    options/output.cpp
    options/search_options.cpp
    options/system.cpp
)
target_link_libraries(queenscope_options PUBLIC queenscope_core PRIVATE CLI11::CLI11)
target_compile_definitions(queenscope_options PUBLIC QUEENSCOPE_VERSION="${PROJECT_VERSION}")

# CLI11 takes far longer to optimise than it will ever run.
set_source_files_properties(options/command_line.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

add_executable(queenscope-cli
    cli/main.cpp
    cli/progress.cpp
    cli/solve.cpp
    cli/stats.cpp
    cli/symmetry.cpp
    cli/trace.cpp
)
target_link_libraries(queenscope-cli PRIVATE queenscope_options)
