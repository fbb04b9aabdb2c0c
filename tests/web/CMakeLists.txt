# Needs Chromium, Node.js and `npm ci`, all of which `make test` sees to.
add_test(NAME player COMMAND npm test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(player PROPERTIES LABELS browser ENVIRONMENT BOKGI=${PROJECT_BINARY_DIR}/bokgi)
