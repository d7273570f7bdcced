# Most of a file's compiling goes on its headers, so each folder is compiled as one file.
function(keypad_group_by_folder target)
  set_property(TARGET ${target} PROPERTY UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    get_filename_component(folder ${source} ABSOLUTE)
    get_filename_component(folder ${folder} DIRECTORY)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
    string(MAKE_C_IDENTIFIER ${folder} folder)
    if(KEYPAD_WHOLE_TARGETS AND NOT folder STREQUAL "src_os") # whose headers bring macros
      string(MAKE_C_IDENTIFIER ${target} folder)
    endif()
    # Clang's analyzer looks into included source files only from a file with this in its name.
    set_property(SOURCE ${source} PROPERTY UNITY_GROUP UnifiedSource_${folder})
  endforeach()
endfunction()
