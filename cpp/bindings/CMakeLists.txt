# Eigen uses vector instructions only when it sees SSE; Emscripten maps them to WebAssembly SIMD.
target_compile_options(eigenpick PUBLIC -msimd128 -msse4.2 -fwasm-exceptions)

# The download stays small because only the files with the heavy loops are compiled for speed.
set(hot core/cholesky core/moments core/products criterion/factor criterion/factored
  classify/neighbour_tree classify/neighbour_votes
  search/fast_tree search/quadratic/frame search/quadratic/kernels
  search/quadratic/node search/quadratic/perspective search/quadratic/subproblems
  rank/counting rank/kraskov rank/mic rank/neighbour_screen rank/relieff rank/sorted_column
  transform/covariance transform/projection transform/symmetric_eigen transform/tridiagonal)
list(TRANSFORM hot REPLACE ".+" "${PROJECT_SOURCE_DIR}/cpp/\\0.cpp")
target_compile_options(eigenpick PRIVATE -Os)
set_source_files_properties(${hot} TARGET_DIRECTORY eigenpick PROPERTIES COMPILE_OPTIONS -O2)

file(GLOB bindings CONFIGURE_DEPENDS *.cpp)
add_executable(engine ${bindings})
target_link_libraries(engine PRIVATE eigenpick embind)
target_compile_options(engine PRIVATE -Oz)
target_link_options(engine PRIVATE
  -fwasm-exceptions -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sSINGLE_FILE -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB
  -sEXPORTED_RUNTIME_METHODS=stackSave,stackRestore)
# A browser optimises a function only between its calls. Binaryen would fold every function with one caller into that
# caller's loop, and a long first call would then run unoptimised to its end.
if(NOT CMAKE_EXE_LINKER_FLAGS_RELEASE MATCHES "-O1")
  target_link_options(engine PRIVATE -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100)
endif()
