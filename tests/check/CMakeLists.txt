# Debian's own interpreter, which is the one that sees python3-msgpack.
find_program(YENDOR_PYTHON python3 HINTS /usr/bin REQUIRED)
add_compile_definitions(YENDOR_PYTHON="${YENDOR_PYTHON}")
yendor_tests(check)
