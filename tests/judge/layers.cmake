# Fails if a library in LIBRARIES calls the operating system, reads a clock or starts a thread by itself.
execute_process(COMMAND ${NM} --undefined-only --demangle ${LIBRARIES} OUTPUT_VARIABLE needed COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL
  "U (bokgi::(process|runner|cli)::|std::(__1::)?(__fs::)?(filesystem|thread|chrono)::|(f?open|read|write|fork|getenv|clock_gettime|pthread_create)\n)[^\n]*"
  calls "${needed}")
if(calls OR NOT needed MATCHES "bokgi::share_out")
  message(FATAL_ERROR "Calls that belong in another layer: ${calls}")
endif()
