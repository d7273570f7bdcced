find_package(CLI11 REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/StaticLinking.cmake)

add_library(keypad-commands STATIC
  arguments.cpp
  check/check.cpp
  check/files.cpp
  command.cpp
  diagnose/diagnose.cpp
  diagnose/json.cpp
  diagnose/report.cpp
  drawing.cpp
  explain/explain.cpp
  explain/layers.cpp
  help.cpp
  input.cpp
  judge/child.cpp
  judge/examiner.cpp
  judge/judge.cpp
  judge/printed_numbers.cpp
  judge/report.cpp
  judge/scratch.cpp
  judge/supervisor.cpp
  judge/trials.cpp
  keys/keys.cpp
  options.cpp
  output.cpp
  progress.cpp
  replay/replay.cpp
  replay/report.cpp
  replay/watch.cpp
  solve/rows.cpp
  solve/solve.cpp
  suggest.cpp
  terminal.cpp)
target_include_directories(keypad-commands PUBLIC .)
target_link_libraries(keypad-commands PUBLIC keypad fmt::fmt-header-only PRIVATE CLI11::CLI11)
target_compile_definitions(keypad-commands PUBLIC KEYPAD_VERSION="${PROJECT_VERSION}")
target_compile_options(keypad-commands PRIVATE -ffunction-sections -fdata-sections)
# A shorter program has fewer pages to fault in, and none of this code has a loop that -O3 helps.
target_compile_options(keypad-commands PRIVATE $<$<CONFIG:Release>:-O2>)

add_executable(keypad-solve main.cpp)
target_link_libraries(keypad-solve PRIVATE keypad-commands)
target_link_options(keypad-solve PRIVATE LINKER:--gc-sections)
keypad_link_statically(keypad-solve)

add_subdirectory(manuals)
