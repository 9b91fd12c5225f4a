# Eigen uses vector instructions only when it sees SSE; Emscripten maps them to WebAssembly SIMD.
target_compile_options(eigenpick_settings INTERFACE -msimd128 -msse4.2 -fwasm-exceptions)

# The download stays small because only the files with the heavy loops are compiled for speed.
target_compile_options(eigenpick PRIVATE -Os)
target_compile_options(eigenpick_hot PRIVATE -O2)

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
