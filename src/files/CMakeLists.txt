# A library of its own, so that the engine needs neither simdjson nor iconv.
find_package(simdjson CONFIG QUIET HINTS $ENV{CONDA_PREFIX})
if(NOT simdjson_FOUND)
  message(FATAL_ERROR "make24 needs simdjson to read files. Install it with\n"
    "  sudo apt-get install libsimdjson-dev\n"
    "or\n"
    "  conda install -c conda-forge simdjson\n")
endif()
find_package(Iconv REQUIRED)

# The name under which the command loads a shared simdjson when it first meets JSON.
get_target_property(configurations simdjson::simdjson IMPORTED_CONFIGURATIONS)
list(GET configurations 0 configuration)
get_target_property(soname simdjson::simdjson IMPORTED_SONAME_${configuration})
set(MAKE24_SHARED_SIMDJSON ${soname} PARENT_SCOPE)

file(GLOB_RECURSE files_sources CONFIGURE_DEPENDS *.cpp)
add_library(make24-files STATIC ${files_sources})
add_library(make24::files ALIAS make24-files)
set_target_properties(make24-files PROPERTIES
  EXPORT_NAME files POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_include_directories(make24-files PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(make24-files PUBLIC make24 PRIVATE simdjson::simdjson Iconv::Iconv)

if(NOT SKBUILD AND NOT MAKE24_PYTHON)
  install(TARGETS make24-files EXPORT make24FilesTargets)
  install(EXPORT make24FilesTargets NAMESPACE make24::
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/make24)
endif()
