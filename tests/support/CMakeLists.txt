add_library(keypad-support STATIC folder.cpp oracle_arms.cpp oracle_layers.cpp)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_sources(keypad-support PRIVATE sandbox.cpp)
endif()
keypad_group_by_folder(keypad-support)
target_include_directories(keypad-support PUBLIC ..)
target_link_libraries(keypad-support PUBLIC PkgConfig::KEYPAD_GMP)
target_compile_features(keypad-support PUBLIC cxx_std_20)
target_compile_definitions(keypad-support PUBLIC
  KEYPAD_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  KEYPAD_BINARY_DIR="${PROJECT_BINARY_DIR}")
