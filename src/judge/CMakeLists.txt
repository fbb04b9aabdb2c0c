bokgi_add_layer(bokgi_judge search shrink explain)
target_link_libraries(bokgi_judge PUBLIC bokgi)
