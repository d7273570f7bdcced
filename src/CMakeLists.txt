# The rooms, from the ground floor up. docs/developing.md says what each holds.
file(GLOB sources CONFIGURE_DEPENDS core/*.cpp input/*.cpp cost/*.cpp keys/*.cpp diagnosis/*.cpp)
add_library(keypad STATIC os/extras_${keypad_extras}.cpp os/streams_${keypad_system}.cpp os/threads.cpp
            ${sources})
keypad_group_by_room(keypad)
set_property(SOURCE input/plain_codes.cpp PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>) # to vectorise
add_library(keypad::keypad ALIAS keypad)

set_property(TARGET keypad PROPERTY POSITION_INDEPENDENT_CODE ON)
target_compile_features(keypad PUBLIC cxx_std_23)
file(GLOB headers CONFIGURE_DEPENDS ../include/keypad/*.hpp)
target_sources(keypad PUBLIC FILE_SET HEADERS BASE_DIRS ../include FILES ${headers})
target_include_directories(keypad PRIVATE .)
target_compile_options(keypad PRIVATE $<$<CONFIG:Release>:-O2>
  -ffunction-sections -fdata-sections $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>
  # The compiler fills the table of costs, which takes more steps than Clang allows by default.
  $<$<CXX_COMPILER_ID:Clang,AppleClang>:-fconstexpr-steps=100000000>)

target_link_libraries(keypad PUBLIC PkgConfig::KEYPAD_GMP PRIVATE Threads::Threads)
