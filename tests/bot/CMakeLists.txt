# The player links nothing of the game, so all that it knows comes from Screens.
add_subdirectory(player)
find_package(Threads REQUIRED)
yendor_tests(bot_player game Threads::Threads)

# Not a test: it prints the tables in docs/balance.md.
add_executable(bot_census main.c)
target_link_libraries(bot_census PRIVATE bot_tests)
set_target_properties(bot_census PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
