include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/keypad)
write_basic_package_version_file(keypad-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS keypad EXPORT keypad-targets FILE_SET HEADERS)
install(EXPORT keypad-targets NAMESPACE keypad:: DESTINATION ${package_folder})
install(FILES cmake/keypad-config.cmake ${PROJECT_BINARY_DIR}/keypad-config-version.cmake
        DESTINATION ${package_folder})

set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/keypad-solve)
install(FILES README.md CHANGELOG.md DESTINATION ${doc_folder})
install(DIRECTORY docs DESTINATION ${doc_folder})

# The licence texts come from the system's packages; docs/notices.md says why.
set(c_library libc6)
if(WIN32)
  set(c_library mingw-w64-common)
endif()
if(CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
  set(licences
    /usr/share/doc/libcli11-dev/copyright
    /usr/share/doc/libgmp-dev/copyright
    /usr/share/doc/libuv1-dev/copyright
    /usr/share/doc/${c_library}/copyright
    /usr/share/doc/libstdc++6/copyright
    /usr/share/common-licenses/GPL-3
    /usr/share/common-licenses/LGPL-2.1
    /usr/share/common-licenses/LGPL-3)
elseif(WIN32)
  file(GLOB licences ${KEYPAD_GMP_PREFIX}/share/licenses/*/*)
  list(FILTER licences INCLUDE REGEX "/(cli11|crt|gcc-libs|gmp|libuv|libwinpthread)/[^/]*$")
endif()
set(KEYPAD_LICENCE_FILES ${licences}
  CACHE STRING "Licences of the linked libraries, to be installed with the program")
foreach(licence IN LISTS KEYPAD_LICENCE_FILES)
  if(EXISTS ${licence})
    string(REGEX REPLACE ".*/([^/]+)/([^/]+)$" "\\1.\\2" name ${licence})
    install(FILES ${licence} DESTINATION ${doc_folder}/licences RENAME ${name})
  else()
    install(CODE "message(WARNING \"No ${licence}: set KEYPAD_LICENCE_FILES before distributing\")")
  endif()
endforeach()

if(KEYPAD_PROGRAM)
  install(TARGETS keypad-solve)
endif()
if(TARGET manuals)
  set(manuals ${PROJECT_BINARY_DIR}/src/cli/manuals)
  # scripts/run builds the program alone.
  install(CODE "execute_process(COMMAND \"${CMAKE_COMMAND}\" --build \"${PROJECT_BINARY_DIR}\"
                                --target manuals OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)")
  install(FILES ${manuals}/keypad-solve.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${manuals}/keypad-solve.bash RENAME keypad-solve
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  # Debian's zsh looks in the first under /usr, and every other in the second.
  foreach(folder vendor-completions site-functions)
    install(FILES ${manuals}/_keypad-solve DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
  endforeach()
  install(FILES ${manuals}/keypad-solve.fish
          DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endif()

if(PROJECT_IS_TOP_LEVEL AND KEYPAD_PROGRAM)
  if(WIN32)
    set(CPACK_GENERATOR ZIP)
  elseif(APPLE)
    set(CPACK_GENERATOR TGZ)
  else()
    set(CPACK_GENERATOR DEB TGZ)
  endif()
  set(CPACK_PACKAGE_NAME keypad-solve)
  # Debian wants an address, and the project has none: `.invalid` says so.
  set(CPACK_PACKAGE_CONTACT "The keypad-solve project <keypad-solve@no-address.invalid>"
      CACHE STRING "Whoever distributes the packages")
  set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/DebianExtras.cmake)
  set(CPACK_KEYPAD_IS_STATIC ${KEYPAD_IS_STATIC})
  set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
  set(CPACK_PACKAGE_DESCRIPTION "Solves the puzzle at any depth, and finds bugs in other solvers.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS libgmp-dev)
  if(NOT KEYPAD_IS_STATIC)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  endif()
  include(CPack)
endif()
