find_package(GTest REQUIRED)
include(GoogleTest)

set(MAKE24_TEST_FILES *.cpp CACHE STRING "The test files to build, as a list of patterns")
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS ${MAKE24_TEST_FILES})
add_executable(make24-tests ${test_sources})
target_include_directories(make24-tests PRIVATE .)
target_link_libraries(make24-tests PRIVATE make24-internals GTest::gtest_main)
if(MAKE24_CLI)
  target_link_libraries(make24-tests PRIVATE make24::files)
  add_dependencies(make24-tests make24-cli)

  # Each example by itself, in the oldest C++ that its judge may use.
  foreach(name enumerate recursive leetcode-main nowcoder-hj89 luogu-p1236 poj-3983)
    add_executable(example-${name} ../examples/judge/${name}.cpp)
    set_target_properties(example-${name} PROPERTIES CXX_STANDARD 11 UNITY_BUILD OFF)
    add_dependencies(make24-tests example-${name})
  endforeach()
  set_target_properties(example-poj-3983 PROPERTIES CXX_STANDARD 98)

  add_executable(example-tour ../examples/cpp/tour.cpp)
  target_link_libraries(example-tour PRIVATE make24::make24)
  add_dependencies(make24-tests example-tour)
endif()
target_compile_definitions(make24-tests PRIVATE
  MAKE24_CASES="${CMAKE_CURRENT_SOURCE_DIR}/cases" MAKE24_BIN="${PROJECT_BINARY_DIR}"
  MAKE24_SANITIZE="${MAKE24_SANITIZE}")
# This compiles in half the time. At -O0 the linker would give the library the tests' slow copies of
# inline functions.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  target_compile_options(make24-tests PRIVATE -O1)
endif()
set_target_properties(make24-tests PROPERTIES UNITY_BUILD_BATCH_SIZE 12)
make24_use_header(make24-tests JSON nlohmann/json.hpp nlohmann-json3-dev nlohmann_json)
gtest_discover_tests(make24-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
