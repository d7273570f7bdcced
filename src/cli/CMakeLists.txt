include(${PROJECT_SOURCE_DIR}/cmake/StaticLinking.cmake)

# The rooms that only the program has.
file(GLOB below CONFIGURE_DEPENDS ../evidence/*.cpp ../judge/*.cpp)
add_library(keypad-judge STATIC ../os/folders.cpp ../os/process.cpp ../os/process_${keypad_system}.cpp ${below})
target_include_directories(keypad-judge PUBLIC ..)
target_link_libraries(keypad-judge PUBLIC keypad PRIVATE PkgConfig::KEYPAD_UV)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/cli/(main\\.cpp|manuals/[^/]*)$")
add_library(keypad-commands STATIC ${sources})
target_link_libraries(keypad-commands PUBLIC keypad-judge PRIVATE CLI11::CLI11)
target_compile_definitions(keypad-commands PUBLIC KEYPAD_VERSION="${PROJECT_VERSION}")

foreach(target keypad-judge keypad-commands)
  keypad_group_by_room(${target})
  target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections $<$<CONFIG:Release>:-O1>)
endforeach()

set_property(SOURCE arguments.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON) # it holds CLI11
set_property(SOURCE solve/rows.cpp solve/solve.cpp PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>) # hot

add_executable(keypad-solve main.cpp)
target_link_libraries(keypad-solve PRIVATE keypad-commands)
target_link_options(keypad-solve PRIVATE LINKER:$<IF:$<PLATFORM_ID:Darwin>,-dead_strip,--gc-sections>)
keypad_link_statically(keypad-solve)

# The manuals are written by a program, which has to run here.
if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(manuals)
endif()
