# These drive the built program with real compilers.
if(NOT BOKGI_BUILD_TOOL)
  return()
endif()
find_program(BOKGI_PYTHON python3 REQUIRED)

file(GLOB topics CONFIGURE_DEPENDS test_*.py)
foreach(file IN LISTS topics)
  cmake_path(GET file STEM module)
  string(REPLACE test_ cli_ name ${module})
  add_test(NAME ${name} COMMAND ${BOKGI_PYTHON} -B -m unittest ${module}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS cli ENVIRONMENT BOKGI=${PROJECT_BINARY_DIR}/bokgi)
endforeach()
