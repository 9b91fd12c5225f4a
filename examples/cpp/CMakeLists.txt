cmake_minimum_required(VERSION 3.20)
project(eigenpick_example LANGUAGES CXX)

add_subdirectory(../.. eigenpick)

add_executable(example main.cpp)
target_link_libraries(example PRIVATE eigenpick::eigenpick)

enable_testing()
add_test(NAME example COMMAND example)
set_tests_properties(example PROPERTIES
  PASS_REGULAR_EXPRESSION "Best pair: x1 x3\nOne component holds 86.9% of"
  FAIL_REGULAR_EXPRESSION "Sanitizer")
