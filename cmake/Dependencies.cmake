find_package(PkgConfig REQUIRED)
pkg_check_modules(ENGINE_DEPS REQUIRED IMPORTED_TARGET glib-2.0 gio-2.0 jansson inih)
pkg_check_modules(WORKSHOP_DEPS REQUIRED IMPORTED_TARGET cairo pangoft2 libpng libjpeg libwebp libwebpmux
                  zlib md4c md4c-html gdk-pixbuf-2.0 lept)
pkg_check_modules(STUDIO_DEPS REQUIRED IMPORTED_TARGET gio-unix-2.0 libmicrohttpd>=0.9.75 sqlite3
                  libqrencode libzip)
pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)

# For the libraries that ship neither a pkg-config file nor a CMake one.
function(leadlight_find_library target header library)
  string(TOUPPER ${target} name)
  find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
  find_library(${name}_LIBRARY ${library} REQUIRED)
  add_library(${target} INTERFACE)
  target_include_directories(${target} SYSTEM INTERFACE ${${name}_INCLUDE_DIR})
  target_link_libraries(${target} INTERFACE ${${name}_LIBRARY})
endfunction()

leadlight_find_library(haru hpdf.h hpdf)
leadlight_find_library(libcsv csv.h csv)
