# The .deb and the tarball that `make package` builds, and the licence notices that they must carry.

install(FILES ${PROJECT_SOURCE_DIR}/packaging/THIRD-PARTY.md DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The notices come from the packages that were really compiled in. Those files refer to the GNU texts.
file(GLOB notices LIST_DIRECTORIES false
  /usr/share/doc/libfmt-dev/copyright
  /usr/share/doc/nlohmann-json3-dev/copyright
  /usr/share/doc/libutfcpp-dev/copyright /usr/share/doc/libc6/copyright /usr/share/doc/libstdc++6/copyright
  /usr/share/common-licenses/LGPL-2.1 /usr/share/common-licenses/GPL-3)
foreach(notice IN LISTS notices)
  string(REGEX REPLACE "^.*/([^/]+)/copyright$" "\\1" name ${notice})
  cmake_path(GET name FILENAME name)
  file(REAL_PATH ${notice} notice)
  install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licenses RENAME ${name})
endforeach()

set(CPACK_GENERATOR TGZ)
find_program(BOKGI_DPKG dpkg)
if(BOKGI_DPKG)
  list(APPEND CPACK_GENERATOR DEB)
endif()
string(TOLOWER bokgi-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
# Debian requires an address, and the project has none. Whoever hands the package out should set their own.
set(CPACK_PACKAGE_CONTACT "The bokgi authors <nobody@bokgi.invalid>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION "bokgi runs a C, C++, Python or Java solution on generated inputs, shrinks a
failing input until it fits on paper, and names the rule that was misread.
It speaks Korean and English. The package also holds the C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/debian-layout.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# `check` needs only the toolchain of the language that it is given.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, pypy3, xdg-utils")
include(CPack)
