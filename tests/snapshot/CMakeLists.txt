yendor_tests(snapshot game_tests)

# Not a test: it prints the figures in docs/storage.md.
add_executable(snapshot_bench EXCLUDE_FROM_ALL main.c)
target_link_libraries(snapshot_bench PRIVATE snapshot_tests)
set_target_properties(snapshot_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
