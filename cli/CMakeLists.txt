# These read and write every row of a file, and solving a row takes less time than that.
file(GLOB row_sources CONFIGURE_DEPENDS input/*.cpp output/*.cpp commands/solve.cpp)
add_library(make24-rows OBJECT ${row_sources})

# All the rest but main(), so that fuzz targets can link it. Its time goes on calls of the library,
# and with less optimisation it compiles in half the time.
file(GLOB command_sources CONFIGURE_DEPENDS *.cpp commands/*.cpp)
list(REMOVE_ITEM command_sources ${row_sources} ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(make24-commands STATIC $<TARGET_OBJECTS:make24-rows> ${command_sources})
target_compile_options(make24-commands PRIVATE $<$<CONFIG:Release>:-O1>)
make24_use_header(make24-commands CLI11 CLI/CLI.hpp libcli11-dev cli11)

foreach(target make24-rows make24-commands)
  target_include_directories(${target} PUBLIC .)
  target_compile_definitions(${target} PRIVATE MAKE24_VERSION="${PROJECT_VERSION}" FMT_HEADER_ONLY)
  make24_use_header(${target} FMT fmt/format.h libfmt-dev fmt)
  make24_use_rapidjson(${target})
  target_link_libraries(${target} PUBLIC make24 make24::files)
endforeach()

add_executable(make24-cli main.cpp)
set_target_properties(make24-cli PROPERTIES OUTPUT_NAME make24 INSTALL_RPATH_USE_LINK_PATH ON)
target_link_libraries(make24-cli PRIVATE make24-commands)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT MAKE24_SANITIZE)
  target_link_options(make24-cli PRIVATE -static-libstdc++ -static-libgcc) # Starts sooner.
endif()

if(NOT SKBUILD)
  install(TARGETS make24-cli)
  install(FILES ../docs/make24.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
