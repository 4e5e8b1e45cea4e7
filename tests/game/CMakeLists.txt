yendor_tests(game protocol snapshot)
