# bokgi_embed(TARGET NAME FILE [DEPENDS...]) compiles FILE's bytes into TARGET.
# "embedded/NAME.hpp" then declares `std::string_view bokgi::embedded::NAME()`.
function(bokgi_embed target name file)
  cmake_path(ABSOLUTE_PATH file)
  set(stem ${PROJECT_BINARY_DIR}/generated/embedded/${name})
  file(CONFIGURE OUTPUT ${stem}.hpp @ONLY CONTENT [[
#pragma once
#include <string_view>
extern "C" __attribute__((visibility("hidden"))) const char bokgi_@name@_begin[], bokgi_@name@_end[];
namespace bokgi::embedded {
inline std::string_view @name@() { return {bokgi_@name@_begin, bokgi_@name@_end}; }
}
]])
  file(CONFIGURE OUTPUT ${stem}.cpp @ONLY CONTENT [[
asm(".pushsection .rodata.bokgi_@name@,\"a\"\n"
    ".globl bokgi_@name@_begin, bokgi_@name@_end\n"
    ".hidden bokgi_@name@_begin, bokgi_@name@_end\n"
    "bokgi_@name@_begin: .incbin \"@file@\"\n"
    "bokgi_@name@_end: .popsection");
]])
  target_sources(${target} PRIVATE ${stem}.cpp)
  set_source_files_properties(${stem}.cpp PROPERTIES OBJECT_DEPENDS "${file};${ARGN}")
endfunction()
