# Eigen uses vector instructions only when it sees SSE; Emscripten maps them to WebAssembly SIMD.
target_compile_options(eigenpick PUBLIC -msimd128 -msse4.2 -fwasm-exceptions)

file(GLOB bindings CONFIGURE_DEPENDS *.cpp)
add_executable(engine ${bindings})
target_link_libraries(engine PRIVATE eigenpick embind)
target_compile_options(engine PRIVATE -Oz)
target_link_options(engine PRIVATE
  -fwasm-exceptions -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sSINGLE_FILE -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB
  -sEXPORTED_RUNTIME_METHODS=stackSave,stackRestore)
