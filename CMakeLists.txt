cmake_minimum_required(VERSION 3.20)
project(eigenpick LANGUAGES CXX)

option(EIGENPICK_TESTS "Build the GoogleTest suite" OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_package(Eigen3 5 REQUIRED NO_MODULE)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/*.cpp)
list(FILTER sources EXCLUDE REGEX "/cpp/bindings/")

add_library(eigenpick_settings INTERFACE)
target_include_directories(eigenpick_settings INTERFACE cpp)
target_compile_features(eigenpick_settings INTERFACE cxx_std_20)
target_link_libraries(eigenpick_settings INTERFACE Eigen3::Eigen)

# The heavy loops are a target of their own, so that they can be compiled for speed and the rest for size.
set(hot core/cholesky core/moments core/products criterion/factor criterion/factored
  classify/neighbour_tree classify/neighbour_votes
  forest/forest forest/importance forest/ranks forest/splitter
  lasso/quadratic lasso/solver pls/latent
  search/fast_tree search/quadratic/frame search/quadratic/kernels
  search/quadratic/node search/quadratic/perspective search/quadratic/subproblems
  rank/counting rank/kraskov rank/mic rank/neighbour_screen rank/relieff rank/sorted_column
  svm/decisions svm/interior_point svm/kernel svm/rfe svm/solver svm/training
  transform/covariance transform/projection transform/symmetric_eigen transform/tridiagonal)
list(TRANSFORM hot REPLACE ".+" "${PROJECT_SOURCE_DIR}/cpp/\\0.cpp")
list(REMOVE_ITEM sources ${hot})
add_library(eigenpick_hot OBJECT ${hot})
add_library(eigenpick STATIC ${sources} $<TARGET_OBJECTS:eigenpick_hot>)
add_library(eigenpick::eigenpick ALIAS eigenpick)

foreach(target eigenpick eigenpick_hot)
  target_link_libraries(${target} PUBLIC eigenpick_settings)
  target_precompile_headers(${target} PRIVATE cpp/precompiled.h)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-sign-compare -Wno-missing-field-initializers)
  endif()
endforeach()

if(EMSCRIPTEN)
  add_subdirectory(cpp/bindings)
elseif(EIGENPICK_TESTS)
  add_subdirectory(tests/cpp)
endif()
