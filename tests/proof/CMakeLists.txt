if(NOT BOKGI_BUILD_TOOL)
  return()
endif()
find_program(BOKGI_PYTHON python3 REQUIRED)

add_test(NAME proof_tools COMMAND ${BOKGI_PYTHON} -B -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(proof_tools PROPERTIES LABELS proof)

get_target_property(problems bokgi BOKGI_PROBLEMS)
foreach(slug IN LISTS problems)
  # `make proof` puts every mistake through `check`. Here only the problems with their own tests do.
  set(depth --quick)
  if(EXISTS ${PROJECT_SOURCE_DIR}/src/problems/${slug}/tests)
    set(depth)
  endif()
  add_test(NAME proof_${slug} COMMAND
    ${BOKGI_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/single_mistakes.py ${PROJECT_BINARY_DIR}/bokgi ${slug} ${depth})
  set_tests_properties(proof_${slug} PROPERTIES LABELS proof)
endforeach()
