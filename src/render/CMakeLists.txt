bokgi_add_layer(bokgi_render)
bokgi_use_headers(bokgi_render nlohmann/json.hpp)
target_link_libraries(bokgi_render PUBLIC bokgi)

bokgi_embed_page(bokgi_render player player.html theme.css notes.css page.css panel.css timeline.css *.js main.js)
