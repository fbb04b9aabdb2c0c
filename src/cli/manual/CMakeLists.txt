# A program run at build time, so that none of this is in bokgi itself.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bokgi_write_manual ${sources})
bokgi_configure(bokgi_write_manual)
target_compile_options(bokgi_write_manual PRIVATE -O0)
target_compile_definitions(bokgi_write_manual PRIVATE BOKGI_VERSION="${PROJECT_VERSION}")
target_link_libraries(bokgi_write_manual PRIVATE bokgi_cli)

set(share ${PROJECT_BINARY_DIR}/share)
add_custom_command(OUTPUT ${share}/man/man1/bokgi.1 COMMAND bokgi_write_manual ${share}
                   DEPENDS bokgi_write_manual COMMENT "Writing the man pages and completions")
add_custom_target(bokgi_manual ALL DEPENDS ${share}/man/man1/bokgi.1)
install(DIRECTORY ${share}/ DESTINATION ${CMAKE_INSTALL_DATAROOTDIR})
