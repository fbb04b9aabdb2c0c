# cmake -DOUTPUT=FILE -DPARTS=FILES -P bundle.cmake joins one page with its styles and scripts, in their order.
# The modules end up in one scope: their top-level names must differ, and only the last may run anything.
function(fill_slot slot ending)
  list(FILTER PARTS INCLUDE REGEX "\\.${ending}$")
  foreach(file IN LISTS PARTS)
    file(READ ${file} text)
    string(REGEX REPLACE "\nimport [^;]*;" "" text "\n${text}")
    string(APPEND joined "${text}")
  endforeach()
  string(REPLACE "/*${slot}*/" "${joined}" page "${page}")
  set(page "${page}" PARENT_SCOPE)
endfunction()

set(page "/*PAGE*/")
fill_slot(PAGE html)
string(STRIP "${page}" page)
fill_slot(STYLE css)
fill_slot(SCRIPT js)
file(WRITE ${OUTPUT} "${page}\n")
