find_package(Threads REQUIRED)
yendor_tests(store Threads::Threads)

# Not a test: it prints the figures in docs/storage.md.
add_executable(store_bench EXCLUDE_FROM_ALL main.c)
target_link_libraries(store_bench PRIVATE store_tests)
set_target_properties(store_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
