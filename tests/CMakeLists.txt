find_package(Catch2 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_executable(generate-inputs generate_inputs.cpp)
add_executable(planted-solver cli/planted_solver.cpp)
target_link_libraries(generate-inputs PRIVATE keypad-support)
target_link_libraries(planted-solver PRIVATE keypad-support)

file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
add_executable(keypad-tests ${suites})
target_link_libraries(keypad-tests PRIVATE
  keypad-commands keypad-support Catch2::Catch2WithMain nlohmann_json::nlohmann_json)
# Optimising the tests' own code takes longer than it saves.
target_compile_options(keypad-tests PRIVATE -O0)
add_dependencies(keypad-tests keypad-solve generate-inputs planted-solver)

# A sanitizer reserves terabytes of address space, and cannot start under a cap on it.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  set(excluded "~[limited-memory]")
endif()

# `-#` tags each test case with its file's name, so no two files may share one.
foreach(suite IN LISTS suites)
  get_filename_component(tag ${suite} NAME_WE)
  string(REPLACE _test.cpp "" name ${suite})
  add_test(NAME ${name} COMMAND keypad-tests "-#" --warn NoAssertions "[#${tag}]${excluded}")
endforeach()
