add_subdirectory(program)
