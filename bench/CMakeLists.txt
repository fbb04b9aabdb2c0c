find_package(benchmark REQUIRED)

add_executable(library_bench library_bench.cpp)
bokgi_configure(library_bench)
target_link_libraries(library_bench PRIVATE bokgi_judge benchmark::benchmark)
