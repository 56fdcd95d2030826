# The readers are a library of their own, so that the engine needs neither RapidJSON nor iconv.
# records/ belongs to the engine's library.
find_package(Iconv REQUIRED)

add_library(make24-files STATIC ${reader_sources})
add_library(make24::files ALIAS make24-files)
set_target_properties(make24-files PROPERTIES
  EXPORT_NAME files POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_include_directories(make24-files PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(make24-files PUBLIC make24 PRIVATE Iconv::Iconv)
make24_use_rapidjson(make24-files)
# These see every row. In one large unit, GCC stops inlining before it comes to them.
set_source_files_properties(formats/json.cpp formats/cells.cpp reader.cpp row_parser.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT SKBUILD)
  install(TARGETS make24-files EXPORT make24FilesTargets)
  install(EXPORT make24FilesTargets NAMESPACE make24::
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/make24)
endif()
