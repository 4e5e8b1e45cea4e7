yendor_tests(game)
