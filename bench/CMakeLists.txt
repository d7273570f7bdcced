enable_language(C)
find_package(CLI11 REQUIRED)

add_executable(bench-empty empty.c)
add_executable(bench-gmp-power gmp_power.c)
add_executable(bench-peak-memory peak_memory.c)
target_link_libraries(bench-gmp-power PRIVATE PkgConfig::KEYPAD_GMP)
foreach(helper bench-empty bench-gmp-power bench-peak-memory)
  keypad_link_statically(${helper})
endforeach()

add_executable(keypad-bench
  accuracy.cpp debugging.cpp depth.cpp harness.cpp keys.cpp main.cpp size.cpp start_up.cpp)
keypad_group_by_folder(keypad-bench)
target_link_libraries(keypad-bench PRIVATE keypad keypad-support fmt::fmt-header-only CLI11::CLI11)
target_include_directories(keypad-bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
add_dependencies(keypad-bench keypad-solve bench-empty bench-gmp-power bench-peak-memory)
