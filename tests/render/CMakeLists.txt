bokgi_add_suite(render bokgi_render)
