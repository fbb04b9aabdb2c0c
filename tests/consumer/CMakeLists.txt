# A project that uses the library: fetched from BOKGI_GIT_URL when that is set, otherwise installed.
# Inside bokgi's own build it is one more test.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(BOKGI_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(bokgi GIT_REPOSITORY ${BOKGI_GIT_URL} GIT_TAG ${BOKGI_GIT_TAG})
  FetchContent_MakeAvailable(bokgi)
elseif(PROJECT_IS_TOP_LEVEL)
  find_package(bokgi 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE bokgi::bokgi)

enable_testing()
add_test(NAME consumer COMMAND consumer)
