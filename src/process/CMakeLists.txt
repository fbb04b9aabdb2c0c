bokgi_add_layer(bokgi_process)
target_link_libraries(bokgi_process PUBLIC bokgi)

add_subdirectory(supervisor)
add_dependencies(bokgi_process bokgi_supervisor)
bokgi_embed(bokgi_process supervisor ${CMAKE_CURRENT_BINARY_DIR}/supervisor/bokgi-supervisor)
