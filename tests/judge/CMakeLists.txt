if(BOKGI_BUILD_TOOL)
  bokgi_add_suite(judge bokgi_judge)
endif()
