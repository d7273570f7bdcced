# A dynamic loader would take most of a five-code run, so link statically if that works here.
include(CheckCXXSourceCompiles)
include(CMakePushCheckState)

# pkg-config's imported targets name shared libraries, which -static refuses. A target that sets
# the property KEYPAD_LINKS_STATICALLY gets the archives from them instead.
function(keypad_offer_archives package)
  set(static $<OR:$<PLATFORM_ID:Windows>,$<BOOL:$<TARGET_PROPERTY:KEYPAD_LINKS_STATICALLY>>>)
  set_property(TARGET PkgConfig::${package} PROPERTY INTERFACE_LINK_LIBRARIES
               "$<${static}:${ARGN}>" "$<$<NOT:${static}>:${${package}_LINK_LIBRARIES}>")
endfunction()

find_library(KEYPAD_GMPXX_ARCHIVE libgmpxx.a PATHS ${KEYPAD_GMP_LIBDIR} NO_DEFAULT_PATH)
find_library(KEYPAD_GMP_ARCHIVE libgmp.a PATHS ${KEYPAD_GMP_LIBDIR} NO_DEFAULT_PATH)
find_library(KEYPAD_UV_ARCHIVE NAMES libuv.a libuv_a.a PATHS ${KEYPAD_UV_LIBDIR} NO_DEFAULT_PATH)

set(KEYPAD_IS_STATIC OFF CACHE INTERNAL "")
if(KEYPAD_STATIC AND NOT APPLE AND KEYPAD_GMPXX_ARCHIVE AND KEYPAD_GMP_ARCHIVE AND KEYPAD_UV_ARCHIVE)
  cmake_push_check_state()
  set(CMAKE_REQUIRED_LINK_OPTIONS -static -pthread)
  check_cxx_source_compiles("#include <thread>\nint main() { std::thread([] {}).join(); }"
                            KEYPAD_STATIC_LINKING_WORKS)
  cmake_pop_check_state()
  set(KEYPAD_IS_STATIC ${KEYPAD_STATIC_LINKING_WORKS} CACHE INTERNAL "")
endif()
if(KEYPAD_IS_STATIC)
  set(system_libraries ${KEYPAD_UV_STATIC_LIBRARIES})
  list(REMOVE_ITEM system_libraries uv)
  keypad_offer_archives(KEYPAD_GMP ${KEYPAD_GMPXX_ARCHIVE} ${KEYPAD_GMP_ARCHIVE})
  keypad_offer_archives(KEYPAD_UV ${KEYPAD_UV_ARCHIVE} ${system_libraries})
endif()

function(keypad_link_statically target)
  if(KEYPAD_IS_STATIC)
    set_property(TARGET ${target} PROPERTY KEYPAD_LINKS_STATICALLY ON)
    target_link_options(${target} PRIVATE -static)
  endif()
  if(KEYPAD_IS_STATIC AND LINUX)
    # libuv can look users up, which needs glibc's shared libraries. The program never asks it to.
    target_link_options(${target} PRIVATE LINKER:--wrap=getpwuid_r,--defsym=__wrap_getpwuid_r=abort)
    # libgcc would read every unwinding table at each start. Its calls to do so are weak, and are
    # dropped here; exceptions use the linker's index, as they do in a dynamic program.
    target_link_options(${target} PRIVATE
      LINKER:--eh-frame-hdr,--wrap=__register_frame_info,--wrap=__deregister_frame_info)
  endif()
endfunction()
