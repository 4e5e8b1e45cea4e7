yendor_tests(host host_tests test_terminal)
