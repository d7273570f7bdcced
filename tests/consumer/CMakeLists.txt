cmake_minimum_required(VERSION 4.4)
project(consumer CXX)

if(KEYPAD_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(keypad GIT_REPOSITORY ${KEYPAD_GIT_URL} GIT_TAG ${KEYPAD_GIT_TAG})
  FetchContent_MakeAvailable(keypad)
else()
  find_package(keypad 1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE keypad::keypad)

# The library must fit into a shared one too.
add_library(shared-consumer SHARED main.cpp)
target_link_libraries(shared-consumer PRIVATE keypad::keypad)
