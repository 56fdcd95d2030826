# With CMAKE_UNITY_BUILD, which the presets set, the files of a folder are compiled as one unit. Most
# of a small file's time goes on the standard headers, so that is about three times as fast.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0) # A target is one unit, unless it is grouped as below.
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-Wno-subobject-linkage) # It takes an included .cpp file for a header.
endif()

# Makes one unit of each folder. In a larger one, GCC stops inlining before it comes to the hot loops.
function(make24_group_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
  endforeach()
endfunction()
