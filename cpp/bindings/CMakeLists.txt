# Eigen uses vector instructions only when it sees SSE; Emscripten maps them to WebAssembly SIMD.
target_compile_options(eigenpick PUBLIC -msimd128 -msse4.2 -fwasm-exceptions)

# These files leave their heavy loops to others, so they are compiled for size.
set(compact transform/components transform/kl transform/lda transform/pca transform/scatter transform/separability
  transform/within_solver)
list(APPEND compact rank/component_choice rank/ranking rank/scores rank/univariate)
list(APPEND compact criterion/additive criterion/pairs criterion/prepared criterion/score classify/discriminant
  classify/folds classify/predictor classify/subset_validation search/estimate search/heuristics search/plan
  search/selection search/sequential search/summary search/textbook_tree search/quadratic/problem core/conform
  core/error core/shrinkage)
list(TRANSFORM compact REPLACE ".+" "${PROJECT_SOURCE_DIR}/cpp/\\0.cpp")
set_source_files_properties(${compact} TARGET_DIRECTORY eigenpick PROPERTIES COMPILE_OPTIONS -Os)

# These only pass options and models along, so they are compiled for the least size.
set(least curve experiment fold_run inverse model pipeline preparation report stage steps validation warnings)
list(TRANSFORM least REPLACE ".+" "${PROJECT_SOURCE_DIR}/cpp/pipeline/\\0.cpp")
set_source_files_properties(${least} TARGET_DIRECTORY eigenpick PROPERTIES COMPILE_OPTIONS -Oz)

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
