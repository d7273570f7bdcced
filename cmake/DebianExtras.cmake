# Run by CPack on the files of a package. It adds what Debian's policy asks of a .deb alone.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/keypad-solve)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)

file(WRITE ${doc}/changelog "keypad-solve (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * CHANGELOG.md, in this folder, lists the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
file(WRITE ${doc}/copyright "keypad-solve is by the keypad-solve project, which has not chosen a licence for it.

The libraries in the program are Copyright (C) their authors, whose notices are in
/usr/share/doc/keypad-solve/licences/. GMP and the GNU C Library are under the GNU Lesser General
Public License: see /usr/share/common-licenses/LGPL-3 and /usr/share/common-licenses/LGPL-2.1.
")
if(CPACK_KEYPAD_IS_STATIC)
  file(WRITE ${share}/lintian/overrides/keypad-solve
    "# A dynamic loader would take most of a run. Build with -DKEYPAD_STATIC=OFF to have one.
keypad-solve: statically-linked-binary [usr/bin/keypad-solve]
keypad-solve: embedded-library gmp [usr/bin/keypad-solve]
")
endif()

execute_process(COMMAND gzip -9n ${doc}/changelog ${share}/man/man1/keypad-solve.1
                COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY}
                COMMAND_ERROR_IS_FATAL ANY)
