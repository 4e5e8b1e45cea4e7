# Every library is the system's own. deploy/packages names the Debian packages.
find_package(PkgConfig REQUIRED)

# Makes PkgConfig::<name> of the first of these modules that the system has.
function(yendor_dependency name)
    pkg_search_module(${name} REQUIRED IMPORTED_TARGET ${ARGN})
    # CMake refuses a relative folder, which Debian 13's msgpack-c names.
    list(FILTER ${name}_INCLUDE_DIRS INCLUDE REGEX "^/")
    set_target_properties(PkgConfig::${name} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${${name}_INCLUDE_DIRS}")
endfunction()

yendor_dependency(uv libuv)
# msgpack-c changed its module's name in version 6.
yendor_dependency(msgpack msgpack-c msgpack)
yendor_dependency(curses ncursesw)
yendor_dependency(sodium libsodium)
yendor_dependency(openssl openssl>=3)
yendor_dependency(sqlite sqlite3)
yendor_dependency(zstd libzstd)
yendor_dependency(websockets libwebsockets>=4.1)
yendor_dependency(inih inih)

if(YENDOR_TESTS)
    yendor_dependency(cmocka cmocka)
    yendor_dependency(vterm vterm)
endif()
