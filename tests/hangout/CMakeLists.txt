yendor_tests(host_tests test_terminal)
add_dependencies(hangout_tests yendord yendor)
