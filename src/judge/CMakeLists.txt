add_subdirectory(program)

bokgi_add_layer(bokgi_judge)
target_link_libraries(bokgi_judge PUBLIC bokgi_program bokgi_process bokgi)
