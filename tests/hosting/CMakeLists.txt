yendor_tests(host test_terminal)
