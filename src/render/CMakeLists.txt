bokgi_add_layer(bokgi_render)
bokgi_use_headers(bokgi_render nlohmann/json.hpp)
target_link_libraries(bokgi_render PUBLIC bokgi)

set(player ${CMAKE_CURRENT_BINARY_DIR}/player.html)
file(GLOB player_parts CONFIGURE_DEPENDS LIST_DIRECTORIES false ${PROJECT_SOURCE_DIR}/web/*)
add_custom_command(OUTPUT ${player} DEPENDS ${player_parts} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${player} -P ${PROJECT_SOURCE_DIR}/web/bundle.cmake)
bokgi_embed(bokgi_render player ${player})
