# The engine as WebAssembly. js/build runs this, and then puts the package around it.

# JavaScript exceptions would put a slow wrapper around most calls of the search.
target_compile_options(make24 PUBLIC -fwasm-exceptions)
# Without vector instructions the search's kernels are spelled out lane by lane, and are far longer.
target_compile_options(make24 PUBLIC -msimd128)
# With -Os, Emscripten would inline nothing, not even size(), and run at less than half the speed.
# The low threshold keeps the page small.
target_compile_options(make24 PUBLIC -sINLINING_LIMIT=0 "SHELL:-mllvm -inline-threshold=5")
set_target_properties(make24 PROPERTIES POSITION_INDEPENDENT_CODE OFF)
# Reading the standard headers once, not once a file, shortens the build.
target_precompile_headers(make24 PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/binding/bit_cast.hpp
  <algorithm> <array> <atomic> <chrono> <functional> <map> <optional> <string> <vector>)

add_executable(engine binding/exchange.cpp binding/package.cpp binding/page.cpp)
target_link_libraries(engine PRIVATE make24)
# Emscripten writes no script for a .wasm file. Its script differs between Node.js and browsers, and
# src/binding.ts does the little that is needed.
set_target_properties(engine PROPERTIES SUFFIX .wasm)
target_link_options(engine PRIVATE -fwasm-exceptions --no-entry -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH)
