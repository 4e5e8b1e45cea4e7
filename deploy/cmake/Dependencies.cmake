# Every library is the system's own. deploy/packages names the Debian packages.
find_package(PkgConfig REQUIRED)

pkg_check_modules(uv REQUIRED IMPORTED_TARGET libuv)
# msgpack-c changed its module's name in version 6.
pkg_search_module(msgpack REQUIRED IMPORTED_TARGET msgpack-c msgpack)
pkg_check_modules(curses REQUIRED IMPORTED_TARGET ncursesw)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(openssl REQUIRED IMPORTED_TARGET openssl>=3)
pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(websockets REQUIRED IMPORTED_TARGET libwebsockets>=4.1)
pkg_check_modules(inih REQUIRED IMPORTED_TARGET inih)

if(YENDOR_TESTS)
    pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
    pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)
endif()
