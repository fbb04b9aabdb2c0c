bokgi_add_suite(core bokgi)
