include(${PROJECT_SOURCE_DIR}/cmake/problems.cmake)

# The registry: one line per problem folder.
bokgi_register_problems(
  fishbowls
  shark-copy
  discs
  dust
  gears
  snake
  dice
  lab
  baby-shark
  fireballs
)
