# The model, and the kit that problems are written with.
file(GLOB sources CONFIGURE_DEPENDS *.cpp ../kit/*.cpp)
add_library(bokgi_core OBJECT ${sources})
bokgi_configure(bokgi_core)
bokgi_use_headers(bokgi_core utf8.h)
set_target_properties(bokgi_core PROPERTIES POSITION_INDEPENDENT_CODE ON)
set_source_files_properties(number_reader.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
