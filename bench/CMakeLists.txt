enable_language(C)
set(CMAKE_C_STANDARD 23)
find_package(nlohmann_json REQUIRED)

add_executable(bench-empty empty.c)
add_executable(bench-gmp-power gmp_power.c)
add_executable(bench-peak-memory peak_memory.c)
target_link_libraries(bench-gmp-power PRIVATE PkgConfig::KEYPAD_GMP)
foreach(helper bench-empty bench-gmp-power bench-peak-memory)
  keypad_link_statically(${helper})
endforeach()

add_executable(bench-table-solver table_solver.cpp)
target_link_libraries(bench-table-solver PRIVATE keypad keypad-support)

add_executable(keypad-bench
  accuracy.cpp debugging.cpp depth.cpp harness.cpp keys.cpp main.cpp size.cpp start_up.cpp)
keypad_group_by_room(keypad-bench)
target_link_libraries(keypad-bench PRIVATE keypad keypad-support CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_options(keypad-bench PRIVATE -O1)
target_include_directories(keypad-bench PRIVATE ${PROJECT_SOURCE_DIR}/src)
add_dependencies(keypad-bench keypad-solve bench-empty bench-gmp-power bench-peak-memory bench-table-solver)
