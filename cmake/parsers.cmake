# tree-sitter and its grammars, from their makers' npm packages. Only their C sources are used.
enable_language(C)
set(BOKGI_PARSERS ${PROJECT_BINARY_DIR}/parsers CACHE PATH "Holds the parsers' .tgz files; missing ones are fetched")

function(bokgi_unpack name version sha256)
  set(archive ${BOKGI_PARSERS}/${name}-${version}.tgz)
  set(folder ${PROJECT_BINARY_DIR}/parsers/${name}-${version})
  set(${name} ${folder}/package PARENT_SCOPE)
  if(EXISTS ${folder}/package)
    return()
  endif()
  if(NOT EXISTS ${archive})
    find_program(BOKGI_NPM npm REQUIRED)
    file(MAKE_DIRECTORY ${BOKGI_PARSERS})
    execute_process(COMMAND ${BOKGI_NPM} pack --loglevel=error ${name}@${version}
                    WORKING_DIRECTORY ${BOKGI_PARSERS} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  endif()
  file(SHA256 ${archive} found)
  if(NOT found STREQUAL sha256)
    message(FATAL_ERROR "${archive} is not the expected file. Delete it and try again.")
  endif()
  file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${folder})
endfunction()

bokgi_unpack(tree-sitter 0.22.4 50f91e305aeb80284ffdcc383ab68cebbcf4d87d02ebceafe5b21a058fb93f18)
bokgi_unpack(tree-sitter-cpp 0.23.4 615d152f70e7a6bed8f15a93c3c0c264c40dc71c1b6a1445646fff9439e776bc)
bokgi_unpack(tree-sitter-java 0.23.5 6b6c1b62605f9d8bb80efd2ebe5951a87b182faafa3eeb67c460a667818551b6)
bokgi_unpack(tree-sitter-python 0.23.6 aab5b860d93dbf84b37fed532f7dacc0468ede5387d0c74911d68f964287662a)

set(runtime ${tree-sitter}/vendor/tree-sitter/lib)
add_library(bokgi_parsers STATIC ${runtime}/src/lib.c
  ${tree-sitter-cpp}/src/parser.c ${tree-sitter-cpp}/src/scanner.c ${tree-sitter-java}/src/parser.c
  ${tree-sitter-python}/src/parser.c ${tree-sitter-python}/src/scanner.c)
target_include_directories(bokgi_parsers SYSTEM PUBLIC ${runtime}/include PRIVATE ${runtime}/src)
target_compile_options(bokgi_parsers PRIVATE -O1 -w -ffunction-sections -ffile-prefix-map=${PROJECT_BINARY_DIR}=.)

if(PROJECT_IS_TOP_LEVEL)
  include(GNUInstallDirs)
  foreach(name IN ITEMS tree-sitter tree-sitter-cpp tree-sitter-java tree-sitter-python)
    install(FILES ${${name}}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR}/licenses RENAME ${name})
  endforeach()
endif()
