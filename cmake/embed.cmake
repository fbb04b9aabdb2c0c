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
inline std::string_view @name@() { return {bokgi_@name@_begin, static_cast<std::size_t>(bokgi_@name@_end - bokgi_@name@_begin)}; }
}
]])
  set(opening ".pushsection .rodata.bokgi_${name},\\\"a\\\"")
  set(closing ".popsection")
  if(EMSCRIPTEN)
    set(opening ".section .rodata.bokgi_${name},\\\"\\\",@")
    set(closing ".size bokgi_${name}_begin, .-bokgi_${name}_begin\\n.size bokgi_${name}_end, 0")
  endif()
  file(CONFIGURE OUTPUT ${stem}.cpp @ONLY CONTENT [[
asm("@opening@\n"
    ".globl bokgi_@name@_begin, bokgi_@name@_end\n"
    ".hidden bokgi_@name@_begin, bokgi_@name@_end\n"
    "bokgi_@name@_begin: .incbin \"@file@\"\n"
    "bokgi_@name@_end: @closing@");
]])
  target_sources(${target} PRIVATE ${stem}.cpp)
  set_source_files_properties(${stem}.cpp PROPERTIES OBJECT_DEPENDS "${file};${ARGN}")
endfunction()

# bokgi_embed_page(TARGET NAME PATTERN...) does the same for one page made of files in web/. A file that is
# named twice comes at its last place.
function(bokgi_embed_page target name)
  foreach(pattern IN LISTS ARGN)
    file(GLOB found CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/${pattern})
    list(REMOVE_ITEM parts ${found})
    list(APPEND parts ${found})
  endforeach()
  set(page ${CMAKE_CURRENT_BINARY_DIR}/${name}.html)
  set(script ${PROJECT_SOURCE_DIR}/web/bundle.cmake)
  add_custom_command(OUTPUT ${page} DEPENDS ${parts} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${page} "-DPARTS=${parts}" -P ${script})
  bokgi_embed(${target} ${name} ${page})
endfunction()
