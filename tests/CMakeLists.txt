find_package(Catch2 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(generate-inputs generate_inputs.cpp)
add_executable(planted-solver planted_solver.cpp)
target_link_libraries(generate-inputs PRIVATE keypad-support)
target_link_libraries(planted-solver PRIVATE keypad-support)

set(suites cli_check cli_judge cli_keys cli_solve cost diagnosis docs read sequence solve)
list(TRANSFORM suites APPEND _test.cpp OUTPUT_VARIABLE sources)
add_executable(keypad-tests ${sources})
target_include_directories(keypad-tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(keypad-tests PRIVATE
  keypad-commands keypad-support Catch2::Catch2WithMain nlohmann_json::nlohmann_json)
add_dependencies(keypad-tests keypad-solve generate-inputs planted-solver)

# A sanitizer reserves terabytes of address space, and cannot start under a cap on it.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  set(excluded "~[limited-memory]")
endif()

# `-#` tags each test case with its file's name.
foreach(suite IN LISTS suites)
  add_test(NAME ${suite} COMMAND keypad-tests "-#" --warn NoAssertions "[#${suite}_test]${excluded}")
endforeach()
