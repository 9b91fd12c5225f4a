find_package(GTest REQUIRED)

file(GLOB_RECURSE suites CONFIGURE_DEPENDS *.cpp)
add_executable(eigenpick_tests ${suites})
target_include_directories(eigenpick_tests PRIVATE .)
target_precompile_headers(eigenpick_tests PRIVATE ../../cpp/precompiled.h <gtest/gtest.h>)
target_link_libraries(eigenpick_tests PRIVATE eigenpick GTest::gtest_main)
