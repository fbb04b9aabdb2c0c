# cmake -DOUTPUT=FILE -P bundle.cmake joins the player's files into one page.
# The modules end up in one scope: their top-level names must differ, and only main.js may run anything.
file(GLOB styles ${CMAKE_CURRENT_LIST_DIR}/*.css)
file(GLOB scripts ${CMAKE_CURRENT_LIST_DIR}/*.js)
list(REMOVE_ITEM styles ${CMAKE_CURRENT_LIST_DIR}/theme.css)
list(REMOVE_ITEM scripts ${CMAKE_CURRENT_LIST_DIR}/main.js)

function(fill_slot slot)
  foreach(file IN LISTS ARGN)
    file(READ ${file} text)
    string(REGEX REPLACE "\nimport [^;]*;" "" text "\n${text}")
    string(APPEND joined "${text}")
  endforeach()
  string(REPLACE "/*${slot}*/" "${joined}" page "${page}")
  set(page "${page}" PARENT_SCOPE)
endfunction()

file(READ ${CMAKE_CURRENT_LIST_DIR}/player.html page)
fill_slot(STYLE ${CMAKE_CURRENT_LIST_DIR}/theme.css ${styles})
fill_slot(SCRIPT ${scripts} ${CMAKE_CURRENT_LIST_DIR}/main.js)
file(WRITE ${OUTPUT} "${page}")
