if(BOKGI_BUILD_TOOL)
  bokgi_add_suite(judge bokgi_report)
  add_test(NAME judge_knows_no_platform COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM}
    "-DLIBRARIES=$<TARGET_FILE:bokgi_judge>;$<TARGET_FILE:bokgi_source>;$<TARGET_FILE:bokgi_report>;$<TARGET_FILE:bokgi_render>"
    -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
endif()
