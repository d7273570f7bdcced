find_package(Catch2 REQUIRED)

add_executable(generate-inputs generate_inputs.cpp)
add_executable(planted-solver cli/planted_solver.cpp)
target_link_libraries(generate-inputs PRIVATE keypad-support)
target_link_libraries(planted-solver PRIVATE keypad-support)
keypad_leave_unsanitized(planted-solver)

# Catch2 2 is all in its header, and its library of `main` is built for this machine alone.
if(Catch2_VERSION VERSION_LESS 3 AND (CMAKE_CROSSCOMPILING OR NOT TARGET Catch2::Catch2WithMain))
  file(CONFIGURE OUTPUT main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  add_library(keypad-catch OBJECT ${CMAKE_CURRENT_BINARY_DIR}/main.cpp)
  target_link_libraries(keypad-catch PUBLIC Catch2::Catch2)
  target_compile_options(keypad-catch PRIVATE -O0)
  set(catch keypad-catch)
else()
  set(catch Catch2::Catch2WithMain)
endif()

# A sanitizer reserves terabytes of address space, and cannot start under a cap on it.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  set(excluded "~[limited-memory]")
endif()
# Rates take many rounds of code that other tests run too, and are the same in every build.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize" OR CMAKE_CROSSCOMPILING)
  string(APPEND excluded "~[rates]")
endif()

# keypad_add_tests(PROGRAM FOLDER...) makes a test of each *_test.cpp in those folders.
function(keypad_add_tests program)
  list(TRANSFORM ARGN APPEND /*_test.cpp OUTPUT_VARIABLE patterns)
  file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
  add_executable(${program} ${suites})
  keypad_group_by_room(${program})
  target_include_directories(${program} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${program} PRIVATE keypad keypad-support ${catch})
  # Optimising the tests' own code takes longer than it saves.
  target_compile_options(${program} PRIVATE -O0)
  # Catch2's macros use __COUNTER__.
  target_compile_options(${program} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions>)
  if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    # Sanitized code inlines little, and the linker would give it the tests' unoptimised templates.
    target_link_options(${program} PRIVATE LINKER:--whole-archive,$<TARGET_FILE:keypad>,--no-whole-archive)
  endif()
  foreach(suite IN LISTS suites)
    get_filename_component(tag ${suite} NAME_WE)
    string(REPLACE _test.cpp "" name ${suite})
    # `-#` tags each test case with its file's name.
    add_test(NAME ${name} COMMAND ${program} "-#" --warn NoAssertions "[#${tag}]${excluded}")
  endforeach()
endfunction()

keypad_add_tests(library-tests core cost diagnosis input keys)

if(KEYPAD_PROGRAM)
  # The short tour runs anywhere that bash does. The full tests need a terminal and GNU tools.
  add_test(NAME tour COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/tour.sh $<TARGET_FILE:keypad-solve>
                             $<TARGET_FILE:planted-solver> ${CMAKE_CROSSCOMPILING_EMULATOR})
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_package(nlohmann_json REQUIRED)
    keypad_add_tests(program-tests cli evidence judge)
    add_test(NAME isolation COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/isolation.sh $<TARGET_FILE:keypad-solve>)
    target_link_libraries(program-tests PRIVATE keypad-commands nlohmann_json::nlohmann_json)
    target_compile_definitions(program-tests PRIVATE KEYPAD_HAS_EXTRAS=$<STREQUAL:${keypad_extras},linux>)
    add_dependencies(program-tests keypad-solve generate-inputs planted-solver)
  endif()
endif()
