file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(bokgi_cli STATIC ${sources})
bokgi_configure(bokgi_cli)
target_link_libraries(bokgi_cli PUBLIC bokgi_report bokgi_runner)

# `export` ships each problem's model solution: in C++ where examples/ has one.
get_target_property(slugs bokgi BOKGI_PROBLEMS)
foreach(slug IN LISTS slugs)
  string(MAKE_C_IDENTIFIER "model_${slug}" name)
  set(model ${PROJECT_SOURCE_DIR}/examples/${slug}.cpp)
  if(NOT EXISTS ${model})
    set(model ${PROJECT_SOURCE_DIR}/src/problems/${slug}/model.py)
  endif()
  cmake_path(GET model EXTENSION ending)
  bokgi_embed(bokgi_cli ${name} ${model})
  string(APPEND includes "#include \"embedded/${name}.hpp\"\n")
  string(APPEND choices "  if (slug == \"${slug}\") return {\"${ending}\", bokgi::embedded::${name}()};\n")
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/model_solutions.cpp @ONLY CONTENT [[
#include "cli/package.hpp"
@includes@bokgi::cli::Model bokgi::cli::model_solution(std::string_view slug) {
@choices@  return {};
}
]])
target_sources(bokgi_cli PRIVATE ${PROJECT_BINARY_DIR}/generated/model_solutions.cpp)

add_executable(bokgi_tool main.cpp)
bokgi_configure(bokgi_tool)
target_link_libraries(bokgi_tool PRIVATE bokgi_cli)
set_target_properties(bokgi_tool PROPERTIES OUTPUT_NAME bokgi RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# Loading shared libraries would take longer than solving a contest input. Sanitizers need them.
if(NOT BOKGI_SANITIZE)
  target_link_options(bokgi_tool PRIVATE -static -Wl,--gc-sections)
endif()
