# Most of a file's compiling goes on its headers, so each folder is compiled as one file. The folders
# named after the target are too small to be worth a file each, and share one.
function(keypad_group_by_folder target)
  set_property(TARGET ${target} PROPERTY UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    get_filename_component(folder ${source} ABSOLUTE)
    get_filename_component(folder ${folder} DIRECTORY)
    get_filename_component(folder ${folder} NAME)
    if(folder IN_LIST ARGN)
      set(folder others)
    endif()
    # Clang's analyzer looks into included source files only from a file with this in its name.
    set_property(SOURCE ${source} PROPERTY UNITY_GROUP UnifiedSource_${folder})
  endforeach()
endfunction()
