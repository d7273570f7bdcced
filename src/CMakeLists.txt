add_library(keypad STATIC
  answers.cpp
  chain.cpp
  code.cpp
  code_reader.cpp
  cursor.cpp
  diagnosis/diagnosis.cpp
  diagnosis/lineup.cpp
  diagnosis/other_mistakes.cpp
  diagnosis/slips.cpp
  diagnosis/suspects.cpp
  file_parts.cpp
  integer.cpp
  leap.cpp
  parallel.cpp
  path.cpp
  plain_lines.cpp
  polynomial.cpp
  prices.cpp
  puzzle.cpp
  read.cpp
  recurrence.cpp
  replay.cpp
  robots.cpp
  sequence.cpp
  sequence_reader.cpp
  solve.cpp
  source.cpp
  tally.cpp
  text.cpp
  waste.cpp
  word_table.cpp)
add_library(keypad::keypad ALIAS keypad)

target_compile_features(keypad PUBLIC cxx_std_20)
target_include_directories(keypad PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_options(keypad PRIVATE
  -ffunction-sections -fdata-sections
  # The compiler fills the table of costs, which takes more steps than Clang allows by default.
  $<$<CXX_COMPILER_ID:Clang>:-fconstexpr-steps=100000000>)

target_link_libraries(keypad
  PUBLIC PkgConfig::KEYPAD_GMP
  PRIVATE Threads::Threads $<BUILD_INTERFACE:fmt::fmt-header-only>)
