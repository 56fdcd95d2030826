# Each NAME.cpp becomes the libFuzzer target fuzz-NAME.
file(GLOB fuzz_sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${fuzz_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(fuzz-${name} ${source})
  target_link_libraries(fuzz-${name} PRIVATE make24-commands make24-internals)
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
endforeach()
