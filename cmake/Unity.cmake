# With CMAKE_UNITY_BUILD, which the presets set, sources are compiled several at a time. Most of a
# small file's time goes on the standard headers, so that is about three times as fast.

set(CMAKE_UNITY_BUILD_BATCH_SIZE 0) # A target is one unit, unless it is grouped as below.
set(MAKE24_COMPILE_ALONE "" CACHE STRING "Folders of src/ to leave out of a unity build")
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-Wno-subobject-linkage) # It takes an included .cpp file for a header.
endif()

# Makes one unit of each folder of src/, with its subfolders.
function(make24_group_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR}/src ${source})
    string(REGEX MATCH "^[^/]+" folder ${path})
    if(NOT folder IN_LIST MAKE24_COMPILE_ALONE)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
    endif()
  endforeach()
endfunction()
