cmake_minimum_required(VERSION 4.4)
project(keypad
  VERSION 1.2.0
  DESCRIPTION "Exact solver and debugging aid for Advent of Code 2024 day 21"
  LANGUAGES CXX)

# Cross compilers are packaged a release behind.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16
   AND NOT CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "keypad needs GCC 16 or later, but ${CMAKE_CXX_COMPILER} is "
                      "${CMAKE_CXX_COMPILER_VERSION}. Name another in CXX, and remove the build folder.")
endif()

option(KEYPAD_PROGRAM "Build keypad-solve, which needs CLI11 and libuv" ${PROJECT_IS_TOP_LEVEL})
option(KEYPAD_STATIC "Link keypad-solve statically where the static libraries exist" ON)
option(KEYPAD_LINUX_EXTRAS "On Linux, use the calls that only it has" ON)
option(KEYPAD_TESTS "Build the tests, which need Catch2 and nlohmann-json" OFF)
option(KEYPAD_BENCH "Build the benchmark" OFF)
option(KEYPAD_FUZZ "Build the libFuzzer targets, which need Clang" OFF)
option(KEYPAD_INSTALL "Add the install rules and packages" ${PROJECT_IS_TOP_LEVEL})
option(KEYPAD_WERROR "Treat warnings as errors" OFF)
option(KEYPAD_WHOLE_TARGETS "Compile each target as one file: quicker once, slower after an edit" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  option(CMAKE_UNITY_BUILD "Compile each room as one file" ON)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  if(MINGW AND KEYPAD_STATIC)
    add_link_options(-static) # no program should need the compiler's DLLs beside it
  endif()
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion)
  set(CMAKE_COMPILE_WARNING_AS_ERROR ${KEYPAD_WERROR})
endif()

include(GNUInstallDirs)
include(cmake/Libraries.cmake)
include(cmake/Unity.cmake)

# Which of the sources in src/os/ are built.
set(keypad_system posix)
set(keypad_extras none)
if(WIN32)
  set(keypad_system windows)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND KEYPAD_LINUX_EXTRAS)
  set(keypad_extras linux)
endif()

add_subdirectory(src)

if(KEYPAD_PROGRAM)
  add_subdirectory(src/cli)
endif()
if(KEYPAD_INSTALL)
  include(cmake/Install.cmake)
endif()
if(KEYPAD_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(KEYPAD_TESTS OR KEYPAD_BENCH OR KEYPAD_FUZZ)
  add_subdirectory(tests/support)
endif()
if(KEYPAD_BENCH)
  add_subdirectory(bench)
endif()
if(KEYPAD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
