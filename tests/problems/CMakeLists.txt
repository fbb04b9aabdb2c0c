bokgi_add_suite(problems bokgi)
string(REPLACE ";" " " emulator "${CMAKE_CROSSCOMPILING_EMULATOR}")
target_compile_definitions(problems_tests PRIVATE BOKGI_EMULATOR="${emulator}")

get_target_property(slugs bokgi BOKGI_PROBLEMS)
foreach(slug IN LISTS slugs)
  file(GLOB own_tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/problems/${slug}/tests/*.cpp)
  target_sources(problems_tests PRIVATE ${own_tests})

  # The oracle past the contest limits: a C++ solution, made to answer many cases in one run.
  set(model ${PROJECT_SOURCE_DIR}/examples/${slug}.cpp)
  if(NOT EXISTS ${model})
    continue()
  endif()
  add_executable(model-${slug} ${model} ${PROJECT_SOURCE_DIR}/bench/batch_main.cpp)
  bokgi_configure(model-${slug})
  set_source_files_properties(${model} PROPERTIES COMPILE_DEFINITIONS main=solve_case)
  add_dependencies(problems_tests model-${slug})
endforeach()
