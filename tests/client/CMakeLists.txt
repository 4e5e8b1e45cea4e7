yendor_tests(client test_terminal)
