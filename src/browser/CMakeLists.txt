# Two WebAssembly modules for the site. A first visit loads only the guide, which has no parsers.
function(bokgi_add_module name)
  add_executable(${name} host.cpp ${name}.cpp ${ARGN})
  bokgi_configure(${name})
  bokgi_use_headers(${name} nlohmann/json.hpp)
  target_link_libraries(${name} PRIVATE bokgi_report)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} SUFFIX .cjs)
  target_link_options(${name} PRIVATE -fwasm-exceptions --no-entry --js-library=${CMAKE_CURRENT_SOURCE_DIR}/host.lib.js
    -sMODULARIZE -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB
    -sEXPORTED_FUNCTIONS=_bokgi_ask,_malloc,_free -sEXPORTED_RUNTIME_METHODS=UTF8ToString,allocateUTF8)
endfunction()

bokgi_add_module(guide)
bokgi_add_module(judge browser_solution.cpp clang_build.cpp doubts.cpp
  ../runner/source.cpp ../runner/crash.cpp ../runner/crash_causes.cpp ../runner/diagnostics.cpp
  ../runner/refusals.cpp ../runner/stream_use.cpp)
