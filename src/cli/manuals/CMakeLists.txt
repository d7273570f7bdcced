add_executable(write-manuals completions.cpp main.cpp man_page.cpp)
keypad_group_by_room(write-manuals)
target_link_libraries(write-manuals PRIVATE keypad-commands)

set(manuals keypad-solve.1 keypad-solve.bash _keypad-solve keypad-solve.fish)
add_custom_command(OUTPUT ${manuals} COMMAND write-manuals DEPENDS write-manuals)
add_custom_target(manuals ALL DEPENDS ${manuals})
