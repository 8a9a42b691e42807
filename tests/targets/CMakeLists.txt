find_package(hwy REQUIRED)
add_executable(check-targets check_targets.cpp)
target_link_libraries(check-targets PRIVATE queenscope_core hwy::hwy)
add_test(NAME TargetsTest COMMAND check-targets)
