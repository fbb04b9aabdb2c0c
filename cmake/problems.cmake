# Builds the library from the core and the given folders of src/problems, and generates the two files
# that name them all: the registry and <bokgi/bokgi.hpp>.
function(bokgi_register_problems)
  add_library(bokgi STATIC $<TARGET_OBJECTS:bokgi_core>)
  add_library(bokgi::bokgi ALIAS bokgi)
  bokgi_configure(bokgi)
  bokgi_use_headers(bokgi boost/multiprecision/cpp_int.hpp)
  set_target_properties(bokgi PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(bokgi PRIVATE -fno-semantic-interposition)
  target_link_libraries(bokgi PUBLIC Threads::Threads)

  set(generated ${PROJECT_BINARY_DIR}/generated)
  set(include_folders ${PROJECT_SOURCE_DIR}/include ${generated}/include)
  foreach(slug IN LISTS ARGN)
    if(slug MATCHES "^(.*):$")
      set(group ${CMAKE_MATCH_1})
      continue()
    endif()
    list(APPEND slugs ${slug})
    set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${slug})
    string(MAKE_C_IDENTIFIER ${slug} name)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    target_sources(bokgi PRIVATE ${sources})
    bokgi_embed(bokgi ${name}_document ${folder}/problem.md)
    # These two are for the few problems that have tuned kernels and a typed entry.
    set_source_files_properties(${folder}/tuned.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
    if(EXISTS ${folder}/include)
      list(APPEND include_folders ${folder}/include)
      string(APPEND includes "#include \"bokgi/${name}.hpp\"\n")
    endif()
    string(APPEND declarations "namespace ${name} { const Problem& problem(); }\n")
    string(APPEND entries "{\"${slug}\", ${name}::problem, Group::${group}}, ")
  endforeach()

  file(CONFIGURE OUTPUT ${generated}/include/bokgi/bokgi.hpp @ONLY CONTENT [[
// The whole public API.
#pragma once

#define BOKGI_VERSION "@PROJECT_VERSION@"

#include "bokgi/problems.hpp"
@includes@]])
  file(CONFIGURE OUTPUT ${generated}/all_problems.cpp @ONLY CONTENT [[
#include "core/registry.hpp"
namespace bokgi {
@declarations@constexpr Registered kRegistry[] = {@entries@};
std::span<const Registered> registry() { return kRegistry; }
}
]])
  target_sources(bokgi PRIVATE ${generated}/all_problems.cpp)
  foreach(folder IN LISTS include_folders)
    target_include_directories(bokgi PUBLIC $<BUILD_INTERFACE:${folder}>)
  endforeach()
  set_target_properties(bokgi PROPERTIES BOKGI_PROBLEMS "${slugs}" BOKGI_INCLUDE_FOLDERS "${include_folders}")
endfunction()
