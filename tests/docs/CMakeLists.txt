if(NOT BOKGI_BUILD_TOOL)
  return()
endif()
find_program(BOKGI_PYTHON python3 REQUIRED)

# The library page's example is cut out of the page, so it cannot drift.
set(page ${PROJECT_SOURCE_DIR}/docs/library.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page})
file(READ ${page} text)
string(REGEX MATCH "```cpp\n([^`]*)```" block "${text}")
file(CONFIGURE OUTPUT library_example.cpp CONTENT "${CMAKE_MATCH_1}" @ONLY)
add_executable(library_example ${CMAKE_CURRENT_BINARY_DIR}/library_example.cpp)
bokgi_configure(library_example)
target_link_libraries(library_example PRIVATE bokgi::bokgi)

add_test(NAME docs COMMAND ${BOKGI_PYTHON} -B -m unittest test_docs WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(docs PROPERTIES LABELS cli ENVIRONMENT BOKGI=${PROJECT_BINARY_DIR}/bokgi)
