# Compiles the files in some folders into the program, so that it runs from anywhere. Sets `result`
# to the source file that defines `table`.
function(leadlight_embed result table)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/\\1/*" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  string(TOLOWER ${table} name)
  # The list is a file of its own so that removing an asset rebuilds the table too.
  set(list ${PROJECT_BINARY_DIR}/${name}.txt)
  file(CONFIGURE OUTPUT ${list} CONTENT "${files}")
  set(source ${PROJECT_BINARY_DIR}/${name}.c)
  add_custom_command(
    OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DLIST=${list} -DTABLE=${table}
            -DOUTPUT=${source} -P ${PROJECT_SOURCE_DIR}/cmake/WriteAssetTable.cmake
    DEPENDS ${files} ${list} ${PROJECT_SOURCE_DIR}/cmake/WriteAssetTable.cmake
    VERBATIM)
  set(${result} ${source} PARENT_SCOPE)
endfunction()

leadlight_embed(LEADLIGHT_ASSET_SOURCE ASSET_TABLE rules templates examples)
leadlight_embed(LEADLIGHT_WEB_SOURCE WEB_TABLE web)
