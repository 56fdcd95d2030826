# Each NAME.cpp becomes the program bench-NAME.
add_library(textbook STATIC baseline/textbook.cpp)
target_compile_options(textbook PRIVATE -O3 -march=native -ffp-contract=fast)
add_library(forward-tables STATIC baseline/forward.cpp)
target_link_libraries(forward-tables PRIVATE make24)
add_executable(bench-textbook baseline/main.cpp)
target_link_libraries(bench-textbook PRIVATE textbook)

file(GLOB bench_sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${bench_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(bench-${name} ${source})
  target_link_libraries(bench-${name} PRIVATE make24-internals textbook forward-tables)
endforeach()
