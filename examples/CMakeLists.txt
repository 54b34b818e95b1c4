add_executable(example_method breadth_first_main.cpp)
cubist_set_options(example_method)
target_link_libraries(example_method PRIVATE cubist::solve)

add_test(NAME example_method COMMAND example_method "R U2 F'" 3)
set_tests_properties(example_method PROPERTIES PASS_REGULAR_EXPRESSION "^F U2 R' \\(3, optimal\\)\n$")
add_test(NAME example_method_limit COMMAND example_method "R U2 F'" 2)
set_tests_properties(example_method_limit PROPERTIES PASS_REGULAR_EXPRESSION "no solution was found")

# scripts/test-package builds these again from outside the tree, and runs them all.
enable_language(C)
add_executable(example_solve solve.cpp)
add_executable(example_scan scan.cpp)
add_executable(example_c solve.c)
cubist_set_options(example_solve)
cubist_set_options(example_scan)
target_link_libraries(example_solve PRIVATE cubist::solve)
target_link_libraries(example_scan PRIVATE cubist::media cubist::render)
target_link_libraries(example_c PRIVATE cubist::c)
