# The engine as WebAssembly. web/build runs this, and then puts the page around it.

# JavaScript exceptions would put a slow wrapper around most calls of the search.
target_compile_options(make24 PUBLIC -fwasm-exceptions)
# Without vector instructions the search's kernels are spelled out lane by lane, and are far longer.
target_compile_options(make24 PUBLIC -msimd128)
set_target_properties(make24 PROPERTIES POSITION_INDEPENDENT_CODE OFF)
# Reading the standard headers once, not once a file, shortens the build.
target_precompile_headers(make24 PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/engine/bit_cast.hpp
  <algorithm> <array> <atomic> <chrono> <functional> <map> <optional> <string> <vector>)

add_executable(engine engine/binding.cpp)
target_link_libraries(engine PRIVATE make24)
set_target_properties(engine PROPERTIES SUFFIX .cjs)
target_link_options(engine PRIVATE
  -fwasm-exceptions --bind -sMODULARIZE -sENVIRONMENT=web -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
  -sDYNAMIC_EXECUTION=0) # The page's content security policy forbids eval.
