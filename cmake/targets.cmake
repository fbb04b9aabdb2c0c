# Settings that every target of ours shares.

find_package(Threads REQUIRED)

option(BOKGI_FUZZ "Build the fuzzers in tests/fuzz; needs clang" OFF)
if(BOKGI_FUZZ)
  set(BOKGI_SANITIZE address,undefined,fuzzer-no-link)
endif()

# Every dependency is used as headers only, so the program links statically and the installed library
# asks nothing of its users.
function(bokgi_use_headers target header)
  string(MAKE_C_IDENTIFIER "BOKGI_PATH_OF_${header}" directory)
  find_path(${directory} ${header} PATHS /usr/include PATH_SUFFIXES utf8cpp REQUIRED CMAKE_FIND_ROOT_PATH_BOTH)
  if(EMSCRIPTEN)
    # The host's C library is in the same folder, and must not come before Emscripten's.
    target_compile_options(${target} PRIVATE "SHELL:-idirafter ${${directory}}")
  else()
    target_include_directories(${target} SYSTEM PRIVATE ${${directory}})
  endif()
endfunction()

function(bokgi_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE
    ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src ${PROJECT_BINARY_DIR}/generated)
  bokgi_use_headers(${target} fmt/core.h)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow -Wno-missing-field-initializers $<$<BOOL:${BOKGI_WERROR}>:-Werror>
    -ffunction-sections -fdata-sections -ffile-prefix-map=${PROJECT_SOURCE_DIR}=.)
  # Only the rule loops gain from -O3; elsewhere it costs build time and start-up page faults.
  if(NOT "HOT" IN_LIST ARGN)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O2>)
  endif()
  if(BOKGI_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${BOKGI_SANITIZE} -fno-sanitize-recover=all)
    target_link_options(${target} PUBLIC -fsanitize=${BOKGI_SANITIZE})
  endif()
endfunction()

# A static library of every source file in the current folder and in the subfolders named.
function(bokgi_add_layer target)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp ${patterns})
  add_library(${target} STATIC ${sources})
  bokgi_configure(${target})
endfunction()
