# For code that is no part of the product, and that tests run thousands of times.
function(keypad_leave_unsanitized target)
  if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
    target_compile_options(${target} PRIVATE -fno-sanitize=all -Qunused-arguments)
    target_link_options(${target} PRIVATE -fno-sanitize=all -Qunused-arguments)
  endif()
endfunction()

add_library(keypad-support STATIC folder.cpp oracle_arms.cpp oracle_layers.cpp)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_sources(keypad-support PRIVATE sandbox.cpp)
endif()
keypad_group_by_room(keypad-support)
keypad_leave_unsanitized(keypad-support)
target_include_directories(keypad-support PUBLIC ..)
target_link_libraries(keypad-support PUBLIC PkgConfig::KEYPAD_GMP)
target_compile_features(keypad-support PUBLIC cxx_std_23)
target_compile_definitions(keypad-support PUBLIC
  KEYPAD_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  KEYPAD_BINARY_DIR="${PROJECT_BINARY_DIR}")
