cmake_minimum_required(VERSION 3.22)
project(Queenscope VERSION 0.1.0 LANGUAGES CXX)

option(QUEENSCOPE_TESTS "Build the tests and benchmarks" ON)
option(QUEENSCOPE_WERROR "Treat warnings as errors" OFF)
option(QUEENSCOPE_NO_SKIPS "Fail a test that is skipped for want of a tool" OFF)
option(QUEENSCOPE_UNITY "Compile several source files at a time" ON)
set(QUEENSCOPE_BATCH 0 CACHE STRING "How many at a time; 0 for all of a library or program")
option(QUEENSCOPE_QUICK "Compile sooner, by optimising only the core and the painters" OFF)
option(QUEENSCOPE_CORE_ONLY "Build only the core and the check of its kernels, without Qt" OFF)
set(QUEENSCOPE_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # static libraries compile without waiting for each other
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
    add_compile_options(/W4 /we4062 /utf-8 /permissive- $<$<BOOL:${QUEENSCOPE_WERROR}>:/WX>)
else()
    # Rows, columns and depths are ints that index containers, so sign conversions are allowed.
    add_compile_options(
        -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow -Wold-style-cast -Wcast-qual
        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2 -Werror=switch
        $<$<BOOL:${QUEENSCOPE_WERROR}>:-Werror>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        add_compile_options(-Wno-restrict) # it fires falsely on "text" + std::string
    endif()
    # -O3 takes longer to compile and runs no faster.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
if(QUEENSCOPE_SANITIZE)
    add_compile_options(-fsanitize=${QUEENSCOPE_SANITIZE} -fno-sanitize-recover=all -g1 -UNDEBUG)
    if(QUEENSCOPE_SANITIZE MATCHES "address")
        add_compile_options(-O1) # the whole program is built this way, and -O2 takes much longer
    endif()
    add_link_options(-fsanitize=${QUEENSCOPE_SANITIZE})
endif()

function(queenscope_unity target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${QUEENSCOPE_UNITY} UNITY_BUILD_BATCH_SIZE "${QUEENSCOPE_BATCH}")
endfunction()

enable_testing()
add_subdirectory(core)
if(QUEENSCOPE_CORE_ONLY)
    add_subdirectory(tests/targets)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Svg Widgets)
# Given the compiler's own macros, Qt 6.4's moc reads libstdc++'s <concepts> and cannot parse it.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

add_subdirectory(app)
if(MINGW)
    include(resources/packaging/windows/programs.cmake)
elseif(UNIX)
    include(resources/packaging/install.cmake)
endif()
if(QUEENSCOPE_TESTS)
    add_subdirectory(tests)
endif()
