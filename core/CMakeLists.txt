find_package(hwy 1.0 REQUIRED)
find_package(TBB REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(queenscope_core STATIC ${sources})
queenscope_unity(queenscope_core)
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS *_kernel.cpp)
set_source_files_properties(base/fork_join.cpp ${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(queenscope_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(queenscope_core PRIVATE hwy::hwy TBB::tbb)
# The kernels keep vectors in classes, which those of unknown length (SVE, RVV) do not allow.
# Tests that choose an instruction set need the same list.
set(disabled "HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV")
if(QUEENSCOPE_SANITIZE)
    # Each takes long to instrument, and has the same code and width as another.
    string(APPEND disabled "|HWY_SSSE3|HWY_AVX3_DL")
endif()
target_compile_definitions(queenscope_core PUBLIC HWY_COMPILE_ALL_ATTAINABLE "HWY_DISABLED_TARGETS=(${disabled})")

if(QUEENSCOPE_SANITIZE STREQUAL "thread")
    set_source_files_properties(base/fork_join.cpp PROPERTIES
        COMPILE_OPTIONS -fno-sanitize=thread COMPILE_DEFINITIONS QUEENSCOPE_THREAD_SANITIZER)
endif()
