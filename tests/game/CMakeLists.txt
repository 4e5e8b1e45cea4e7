yendor_tests(game protocol)
