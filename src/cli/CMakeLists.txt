find_package(CLI11 REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/StaticLinking.cmake)

add_library(keypad-commands STATIC
  arguments.cpp
  check_command.cpp
  check_files.cpp
  command.cpp
  help.cpp
  input.cpp
  output.cpp
  progress.cpp
  rows.cpp
  solve_command.cpp
  suggest.cpp
  terminal.cpp)
target_link_libraries(keypad-commands PUBLIC keypad fmt::fmt-header-only PRIVATE CLI11::CLI11)
target_compile_definitions(keypad-commands PUBLIC KEYPAD_VERSION="${PROJECT_VERSION}")
target_compile_options(keypad-commands PRIVATE -ffunction-sections -fdata-sections)

add_executable(keypad-solve main.cpp)
target_link_libraries(keypad-solve PRIVATE keypad-commands)
target_link_options(keypad-solve PRIVATE LINKER:--gc-sections)
keypad_link_statically(keypad-solve)
