include(${PROJECT_SOURCE_DIR}/cmake/problems.cmake)

# The registry: a line for each folder, under its Group (core/registry.hpp), in the order of study.
bokgi_register_problems(
warm_ups:
  gears
one_walker:
  dice
  snake
  baby-shark
whole_board:
  dust
  discs
many_pieces:
  fireballs
choosing:
  lab
long_rules:
  shark-copy
  fishbowls
)
