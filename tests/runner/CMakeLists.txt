bokgi_add_suite(runner bokgi_runner)
