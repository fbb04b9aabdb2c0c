# Run by CPack on the staged files: Debian wants a few of them under other names, and two more.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
file(RENAME ${share}/doc/bokgi/LICENSE ${share}/doc/bokgi/copyright)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/bokgi/changelog "bokgi (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
  "  * See CHANGELOG.md in this folder.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
file(WRITE ${share}/lintian/overrides/bokgi
  "# Loading shared libraries takes longer than solving an input.\nbokgi: statically-linked-binary [usr/bin/bokgi]\n")
file(GLOB_RECURSE pages ${share}/man/*.1)
execute_process(COMMAND gzip -9n ${pages} ${share}/doc/bokgi/changelog COMMAND_ERROR_IS_FATAL ANY)
