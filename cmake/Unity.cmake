# With CMAKE_UNITY_BUILD, each folder is compiled as one file, which is how CI keeps to its time.
function(keypad_group_by_folder target)
  set_property(TARGET ${target} PROPERTY UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    get_filename_component(folder ${source} ABSOLUTE)
    get_filename_component(folder ${folder} DIRECTORY)
    get_filename_component(folder ${folder} NAME)
    # Clang's analyzer looks into included source files only from a file with this in its name.
    set_property(SOURCE ${source} PROPERTY UNITY_GROUP UnifiedSource_${folder})
  endforeach()
endfunction()
