# Static, so that it needs nothing inside the sandbox; unsanitized, so that it stays small.
set(BOKGI_SANITIZE "")
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bokgi_supervisor ${sources})
bokgi_configure(bokgi_supervisor)
target_link_options(bokgi_supervisor PRIVATE -static -s -Wl,--gc-sections)
# Fixed in every configuration, since the file is embedded by its path.
set_target_properties(bokgi_supervisor PROPERTIES
  OUTPUT_NAME bokgi-supervisor RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}>)
