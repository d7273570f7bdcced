# A dynamic loader would take most of a five-code run, so link statically if that works here.
#
# GMP's imported target names shared libraries, which -static refuses. A target that sets the
# property KEYPAD_LINKS_STATICALLY gets the archives from it instead.
include(CheckCXXSourceRuns)

function(keypad_link_statically target)
  find_library(KEYPAD_GMPXX_ARCHIVE libgmpxx.a PATHS ${KEYPAD_GMP_LIBDIR} NO_DEFAULT_PATH)
  find_library(KEYPAD_GMP_ARCHIVE libgmp.a PATHS ${KEYPAD_GMP_LIBDIR} NO_DEFAULT_PATH)
  if(NOT KEYPAD_STATIC OR NOT KEYPAD_GMPXX_ARCHIVE OR NOT KEYPAD_GMP_ARCHIVE)
    return()
  endif()

  set(CMAKE_REQUIRED_LINK_OPTIONS -static -pthread)
  check_cxx_source_runs("#include <thread>\nint main() { std::thread([] {}).join(); }"
                        KEYPAD_STATIC_LINKING_WORKS)
  if(NOT KEYPAD_STATIC_LINKING_WORKS)
    return()
  endif()

  set(static $<BOOL:$<TARGET_PROPERTY:KEYPAD_LINKS_STATICALLY>>)
  set(libraries
    $<IF:${static},${KEYPAD_GMPXX_ARCHIVE},${pkgcfg_lib_KEYPAD_GMP_gmpxx}>
    $<IF:${static},${KEYPAD_GMP_ARCHIVE},${pkgcfg_lib_KEYPAD_GMP_gmp}>)
  set_property(TARGET PkgConfig::KEYPAD_GMP PROPERTY INTERFACE_LINK_LIBRARIES ${libraries})
  set_property(TARGET ${target} PROPERTY KEYPAD_LINKS_STATICALLY ON)
  target_link_options(${target} PRIVATE -static)

  # The linker's scattered writes leave the program in the page cache as small pages. A plain copy
  # is cached in large ones, as an installed program is, and starts a sixth sooner.
  set(program $<TARGET_FILE:${target}>)
  add_custom_command(TARGET ${target} POST_BUILD
    COMMAND cp ${program} ${program}.copy
    COMMAND mv ${program}.copy ${program}
    VERBATIM)
endfunction()
