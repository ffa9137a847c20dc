# Script mode: writes OUTPUT, the C table TABLE of the files named in LIST, by their paths under ROOT.
file(READ ${LIST} files)
set(rows "")
foreach(path IN LISTS files)
  file(RELATIVE_PATH name ${ROOT} ${path})
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  file(SIZE ${path} size)
  string(APPEND rows "    {\"${name}\", \"${escaped}\", ${size}},\n")
endforeach()
file(WRITE ${OUTPUT}
     "#include \"base/assets.h\"\n\nconst Asset ${TABLE}[] = {\n${rows}    {NULL, NULL, 0}};\n")
