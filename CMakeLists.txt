cmake_minimum_required(VERSION 3.20)
project(eigenpick LANGUAGES CXX)

option(EIGENPICK_TESTS "Build the GoogleTest suite" OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_package(Eigen3 5 REQUIRED NO_MODULE)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/*.cpp)
list(FILTER sources EXCLUDE REGEX "/cpp/bindings/")
add_library(eigenpick STATIC ${sources})
add_library(eigenpick::eigenpick ALIAS eigenpick)
target_include_directories(eigenpick PUBLIC cpp)
target_compile_features(eigenpick PUBLIC cxx_std_20)
target_link_libraries(eigenpick PUBLIC Eigen3::Eigen)
if(NOT MSVC)
  target_compile_options(eigenpick PRIVATE -Wall -Wextra -Wno-sign-compare -Wno-missing-field-initializers)
endif()

if(EMSCRIPTEN)
  add_subdirectory(cpp/bindings)
elseif(EIGENPICK_TESTS)
  add_subdirectory(tests/cpp)
endif()
