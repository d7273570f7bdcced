find_package(CLI11 REQUIRED)
pkg_check_modules(KEYPAD_UV REQUIRED IMPORTED_TARGET GLOBAL libuv>=1.41)
include(${PROJECT_SOURCE_DIR}/cmake/StaticLinking.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/cli/(main\\.cpp|manuals/[^/]*)$")
add_library(keypad-commands STATIC ../os/console_${keypad_system}.cpp ../os/process.cpp
            ../os/process_${keypad_system}.cpp ${sources})
keypad_group_by_folder(keypad-commands)
target_include_directories(keypad-commands PUBLIC ..)
target_link_libraries(keypad-commands
  PUBLIC keypad fmt::fmt-header-only
  PRIVATE CLI11::CLI11 PkgConfig::KEYPAD_UV)
target_compile_definitions(keypad-commands PUBLIC KEYPAD_VERSION="${PROJECT_VERSION}")
target_compile_options(keypad-commands PRIVATE -ffunction-sections -fdata-sections)
# A shorter program has fewer pages to fault in, and none of this code has a loop that -O3 helps.
target_compile_options(keypad-commands PRIVATE $<$<CONFIG:Release>:-O2>)

add_executable(keypad-solve main.cpp)
target_link_libraries(keypad-solve PRIVATE keypad-commands)
target_link_options(keypad-solve PRIVATE LINKER:$<IF:$<PLATFORM_ID:Darwin>,-dead_strip,--gc-sections>)
keypad_link_statically(keypad-solve)

set(start_up ${PROJECT_SOURCE_DIR}/cmake/start-up.ld)
if(KEYPAD_IS_STATIC AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  include(CheckLinkerFlag)
  check_linker_flag(CXX "-static;LINKER:-T,${start_up}" KEYPAD_LINKER_TAKES_ORDER)
  if(KEYPAD_LINKER_TAKES_ORDER)
    target_link_options(keypad-solve PRIVATE "LINKER:-T,${start_up}")
    set_property(TARGET keypad-solve PROPERTY LINK_DEPENDS ${start_up})
  endif()
endif()

# The manuals are written by a program, which has to run here.
if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(manuals)
  add_dependencies(keypad-solve manuals)
endif()
