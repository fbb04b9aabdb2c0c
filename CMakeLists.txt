cmake_minimum_required(VERSION 3.22)
project(bokgi VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Solve, replay and judge grid-simulation problems offline")

option(BOKGI_BUILD_TOOL "Build the bokgi command" ${PROJECT_IS_TOP_LEVEL})
option(BOKGI_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(BOKGI_WERROR "Treat compiler warnings as errors" OFF)
set(BOKGI_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/targets.cmake)
include(cmake/embed.cmake)

add_subdirectory(src/core)
add_subdirectory(src/problems)
if(BOKGI_BUILD_TOOL)
  add_subdirectory(src/process)
  add_subdirectory(src/render)
  add_subdirectory(src/judge)
  add_subdirectory(src/cli)
endif()
if(BOKGI_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
