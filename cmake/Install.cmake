include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/keypad)
write_basic_package_version_file(keypad-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS keypad EXPORT keypad-targets)
install(DIRECTORY include/keypad TYPE INCLUDE)
install(EXPORT keypad-targets NAMESPACE keypad:: DESTINATION ${package_folder})
install(FILES cmake/keypad-config.cmake ${PROJECT_BINARY_DIR}/keypad-config-version.cmake
        DESTINATION ${package_folder})

set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/keypad-solve)
install(FILES README.md CHANGELOG.md DESTINATION ${doc_folder})
install(DIRECTORY docs DESTINATION ${doc_folder})

# The licence texts come from the very packages that were linked; docs/notices.md says why.
set(KEYPAD_LICENCE_FILES
  /usr/share/doc/libcli11-dev/copyright
  /usr/share/doc/libfmt-dev/copyright
  /usr/share/doc/libgmp-dev/copyright
  /usr/share/doc/libc6/copyright
  /usr/share/doc/libstdc++6/copyright
  /usr/share/common-licenses/GPL-3
  /usr/share/common-licenses/LGPL-2.1
  /usr/share/common-licenses/LGPL-3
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
  set(manuals ${PROJECT_BINARY_DIR}/src/cli/manuals)
  install(TARGETS keypad-solve)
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
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_NAME keypad-solve)
  set(CPACK_PACKAGE_CONTACT "The keypad-solve project")
  set(CPACK_PACKAGE_DESCRIPTION "Solves the puzzle at any depth, and finds bugs in other solvers.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS libgmp-dev)
  get_target_property(is_static keypad-solve KEYPAD_LINKS_STATICALLY)
  if(NOT is_static)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  endif()
  include(CPack)
endif()
