bokgi_add_layer(bokgi_judge search shrink explain watch mend)
target_link_libraries(bokgi_judge PUBLIC bokgi_source)
