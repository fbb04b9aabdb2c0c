bokgi_add_layer(bokgi_report)
target_link_libraries(bokgi_report PUBLIC bokgi_judge bokgi_render)
bokgi_embed_page(bokgi_report group_page theme.css dom.js words.js framed.js group/*)
