find_package(hwy 1.0 REQUIRED)
find_package(TBB REQUIRED)

add_library(queenscope_core STATIC
    base/fork_join.cpp
    base/natural.cpp
    board/board.cpp
    board/columns.cpp
    board/problem.cpp
    board/rings.cpp
    board/symmetry.cpp
    browse/filter.cpp
    browse/index.cpp
    browse/stream.cpp
    count/checkpoint.cpp
    count/count_plan.cpp
    count/counter.cpp
    count/heat_map.cpp
    count/kernels/kernel_plan.cpp
    count/kernels/profile_kernel.cpp
    count/kernels/solution_kernel.cpp
    count/methods/bitboard.cpp
    count/methods/layers.cpp
    count/methods/spawning.cpp
    count/prefix.cpp
    count/rows.cpp
    count/solutions.cpp
    count/symmetric.cpp
    notation/columns_recogniser.cpp
    notation/grid_recogniser.cpp
    notation/grid_rows.cpp
    notation/problem_file.cpp
    notation/read.cpp
    notation/reading.cpp
    notation/squares_recogniser.cpp
    notation/strips.cpp
    notation/tokens.cpp
    notation/write.cpp
    outline/timeline.cpp
    outline/tree.cpp
    search/cursor.cpp
    search/path.cpp
    search/snapshot.cpp
    search/strategies/backtracking.cpp
    search/strategies/bitboard.cpp
    search/strategies/generate_and_test.cpp
    search/strategies/layers.cpp
    search/strategies/look_ahead.cpp
    search/strategy.cpp
    seek/count_table.cpp
    seek/estimate.cpp
    seek/exact_size.cpp
    seek/ladder.cpp
    seek/reach.cpp
    seek/seeker.cpp
    seek/solve.cpp
    seek/subtree.cpp
    seek/totals_table.cpp
    teach/advice.cpp
    teach/exercise.cpp
    teach/homework.cpp
    teach/mistakes.cpp
    teach/prediction.cpp
    teach/worksheet.cpp
)
set_target_properties(queenscope_core PROPERTIES UNITY_BUILD ${QUEENSCOPE_UNITY} UNITY_BUILD_BATCH_SIZE 12)
set_source_files_properties(base/fork_join.cpp count/kernels/profile_kernel.cpp count/kernels/solution_kernel.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(queenscope_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(queenscope_core PRIVATE hwy::hwy TBB::tbb)
# The kernels keep vectors in classes, which those of unknown length (SVE, RVV) do not allow.
target_compile_definitions(queenscope_core PRIVATE
    HWY_COMPILE_ALL_ATTAINABLE "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

if(QUEENSCOPE_SANITIZE STREQUAL "thread")
    set_source_files_properties(base/fork_join.cpp PROPERTIES
        COMPILE_OPTIONS -fno-sanitize=thread COMPILE_DEFINITIONS QUEENSCOPE_THREAD_SANITIZER)
endif()
