# What `cmake --install` gives. The target `bokgi_product` builds all of it, and no tests.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

add_custom_target(bokgi_product)
add_dependencies(bokgi_product bokgi)

install(TARGETS bokgi EXPORT bokgi-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
get_target_property(include_folders bokgi BOKGI_INCLUDE_FOLDERS)
list(TRANSFORM include_folders APPEND /bokgi)
install(DIRECTORY ${include_folders} TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/bokgi)
install(EXPORT bokgi-targets NAMESPACE bokgi:: DESTINATION ${package_folder})
write_basic_package_version_file(bokgi-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES packaging/bokgi-config.cmake ${PROJECT_BINARY_DIR}/bokgi-config-version.cmake
        DESTINATION ${package_folder})
install(FILES LICENSE CHANGELOG.md TYPE DOC)

if(BOKGI_BUILD_TOOL)
  install(TARGETS bokgi_tool)
  add_subdirectory(src/cli/manual)
  add_dependencies(bokgi_product bokgi_tool bokgi_manual)
  include(cmake/package.cmake)
endif()
