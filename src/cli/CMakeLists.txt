include(${PROJECT_SOURCE_DIR}/cmake/StaticLinking.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp ../evidence/*.cpp ../judge/*.cpp)
list(FILTER sources EXCLUDE REGEX "/cli/(main\\.cpp|manuals/[^/]*)$")
add_library(keypad-commands STATIC ../os/folders.cpp ../os/process.cpp
            ../os/process_${keypad_system}.cpp ${sources})
keypad_group_by_folder(keypad-commands)
target_include_directories(keypad-commands PUBLIC ..)
target_link_libraries(keypad-commands
  PUBLIC keypad keypad-fmt
  PRIVATE CLI11::CLI11 PkgConfig::KEYPAD_UV)
target_compile_definitions(keypad-commands PUBLIC KEYPAD_VERSION="${PROJECT_VERSION}")
target_compile_options(keypad-commands PRIVATE -ffunction-sections -fdata-sections
                       $<$<CONFIG:Release>:-O1>)

add_executable(keypad-solve main.cpp)
target_link_libraries(keypad-solve PRIVATE keypad-commands)
target_link_options(keypad-solve PRIVATE LINKER:$<IF:$<PLATFORM_ID:Darwin>,-dead_strip,--gc-sections>)
keypad_link_statically(keypad-solve)

# The manuals are written by a program, which has to run here.
if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(manuals)
endif()
