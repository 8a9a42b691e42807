find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(hwy REQUIRED)
find_package(rapidcheck REQUIRED)

add_subdirectory(targets)

# One program per folder holds all its suites, and ctest runs each suite on its own.
function(queenscope_test_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE queenscope_core Qt6::Test rapidcheck)
    set_target_properties(${name} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    queenscope_unity(${name})
    # Test code takes long to optimise and gains nothing by it.
    target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
endfunction()

# Wine keeps Qt's variables from its programs, unless their names begin with WINE.
set(qt QT)
if(CMAKE_CROSSCOMPILING_EMULATOR MATCHES "wine")
    set(drive Z:) # where it puts this system's files
    set(qt WINEQT)
    set(wine_environment WINEQT_FORCE_STDERR_LOGGING=1 WINEQT_QPA_FONTDIR=${drive}${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fonts)
endif()
set(test_environment ${qt}_QPA_PLATFORM=offscreen ${wine_environment} RC_PARAMS=seed=20261225
    "LSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/leak_sanitizer.supp'"
    "TSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/thread_sanitizer.supp'")

function(queenscope_suites program labels)
    foreach(suite IN LISTS ARGN)
        add_test(NAME ${suite} COMMAND ${program} ${suite})
        set_tests_properties(${suite} PROPERTIES
            LABELS "${labels}" TIMEOUT 1200 ENVIRONMENT "${test_environment}")
        if(QUEENSCOPE_NO_SKIPS)
            set_tests_properties(${suite} PROPERTIES FAIL_REGULAR_EXPRESSION "SKIP ")
        endif()
    endforeach()
endfunction()

file(GLOB sources CONFIGURE_DEPENDS core/*_test.cpp)
queenscope_test_program(core-tests core/main.cpp ${sources})
target_link_libraries(core-tests PRIVATE queenscope_base hwy::hwy)
queenscope_suites(core-tests core BoardTest CursorTest FollowTest HomeworkTest KernelTest LocalTest NotationTest ReadingTest TeachTest WorksheetTest)
queenscope_suites(core-tests "core;parallel" BrowseTest CountTest OutlineTest SeekTest)
queenscope_suites(core-tests "core;large" LargeTest)

if(QUEENSCOPE_SANITIZE STREQUAL "thread")
    add_executable(planted-race core/planted_race.cpp)
    target_link_libraries(planted-race PRIVATE queenscope_core)
    add_test(NAME PlantedRace COMMAND planted-race)
    set_tests_properties(PlantedRace PROPERTIES
        LABELS parallel ENVIRONMENT "${test_environment}" PASS_REGULAR_EXPRESSION "data race.*planted_race|One core")
else()
    # Built so that the linters see it.
    add_library(planted-race OBJECT core/planted_race.cpp)
    target_link_libraries(planted-race PRIVATE queenscope_core)
endif()

# These need no window, so ThreadSanitizer can run them.
file(GLOB job_sources CONFIGURE_DEPENDS app/base/jobs/*.cpp)
queenscope_test_program(job-tests ${job_sources})
target_link_libraries(job-tests PRIVATE queenscope_base)
queenscope_suites(job-tests "app;parallel" PlayerTest SchedulerTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS app/*.cpp)
list(REMOVE_ITEM sources ${job_sources})
queenscope_test_program(app-tests ${sources})
target_link_libraries(app-tests PRIVATE queenscope_gui Qt6::Svg)
target_compile_definitions(app-tests PRIVATE SOURCE_DIR="${drive}${PROJECT_SOURCE_DIR}"
    CLI_PROGRAM="${drive}$<TARGET_FILE:queenscope-cli>" GUI_PROGRAM="${drive}$<TARGET_FILE:queenscope>")
add_dependencies(app-tests queenscope queenscope-cli)
add_custom_target(test-programs DEPENDS check-targets core-tests job-tests app-tests)
queenscope_suites(app-tests app
    AccessTest BackgroundTest BoardAnswersTest BuiltInLessonsTest CheckCliTest ClassCliTest ClassPageTest CliTest CompareTest
    DownloadCliTest ExportTest KeepingTest
    KeysTest LanguageTest LayoutTest MenusTest
    LessonFileTest LessonTest LessonWritingTest LocalPageTest MarkingTest MonkeyTest PracticeTest PresentingTest ProgramTest SettingsTest
    SlidesTest SolutionsTest TreeTimelineTest WatchTest WebPageTest WordingTest)
queenscope_suites(app-tests "app;large" CodeTest CountCliTest ExamplesTest FollowCliTest RecursionCliTest VerdictCliTest)
set_tests_properties(ExamplesTest FollowCliTest MonkeyTest RecursionCliTest PROPERTIES COST 60) # the longest start first
set_tests_properties(AccessTest PROPERTIES FAIL_REGULAR_EXPRESSION "SKIP " WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/data
    ENVIRONMENT_MODIFICATION ${qt}_QPA_PLATFORM=set:offscreen:configfile=large-screen.json)
set_tests_properties(PresentingTest PROPERTIES FAIL_REGULAR_EXPRESSION "SKIP " WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/data
    ENVIRONMENT_MODIFICATION ${qt}_QPA_PLATFORM=set:offscreen:configfile=two-screens.json)

if(UNIX)
    add_test(NAME LayersTest COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers_test)
    add_test(NAME SetupTest COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/setup_test)
endif()

# The listings that students read are built so that the linters see them. CodeTest runs them.
file(GLOB listings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/code/cpp/*.cpp)
add_library(listings OBJECT ${listings})

add_executable(baseline bench/baseline.cpp)
add_executable(queenscope-bench
    bench/count_bench.cpp
    bench/follow_bench.cpp
    bench/local_bench.cpp
    bench/main.cpp
    bench/measure.cpp
    bench/monkey_bench.cpp
    bench/reading_bench.cpp
    bench/search_bench.cpp
    bench/window_bench.cpp
)
target_link_libraries(queenscope-bench PRIVATE queenscope_gui queenscope_options Qt6::Test hwy::hwy)
target_compile_definitions(queenscope-bench PRIVATE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" CLI_PROGRAM="$<TARGET_FILE:queenscope-cli>" BASELINE_PROGRAM="$<TARGET_FILE:baseline>")
queenscope_unity(queenscope-bench)
add_dependencies(queenscope-bench baseline queenscope-cli)

queenscope_test_program(manual-pictures pictures/legend.cpp pictures/main.cpp)
target_link_libraries(manual-pictures PRIVATE queenscope_gui)

# libFuzzer supplies main(). Without it they are only compiled, so that the linters see them.
function(queenscope_fuzzer name library)
    if(QUEENSCOPE_SANITIZE MATCHES "fuzzer")
        add_executable(${name}-fuzzer fuzz/${name}_fuzzer.cpp)
        target_link_options(${name}-fuzzer PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name}-fuzzer OBJECT fuzz/${name}_fuzzer.cpp)
    endif()
    target_link_libraries(${name}-fuzzer PRIVATE ${library})
endfunction()
queenscope_fuzzer(boards queenscope_core)
queenscope_fuzzer(checkpoint queenscope_core)
queenscope_fuzzer(log queenscope_core)
queenscope_fuzzer(lesson queenscope_pages)
