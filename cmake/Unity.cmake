# Most of a file's compiling goes on its headers, so each room is compiled as one file.
function(keypad_group_by_room target)
  set_property(TARGET ${target} PROPERTY UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source NORMALIZE OUTPUT_VARIABLE folder)
    cmake_path(GET folder PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(REGEX MATCH "^[a-z]+(/[a-z]+)?" group ${folder})
    if(KEYPAD_WHOLE_TARGETS AND NOT group STREQUAL "src/os") # whose headers bring macros
      set(group ${target})
    elseif(folder MATCHES "^src/cli/(diagnose|judge)") # half of a room that is slow to rebuild whole
      set(group src/cli/reports)
    endif()
    string(MAKE_C_IDENTIFIER ${group} group)
    # Clang's analyzer looks into included source files only from a file with this in its name.
    set_property(SOURCE ${source} PROPERTY UNITY_GROUP UnifiedSource_${group})
  endforeach()
endfunction()
