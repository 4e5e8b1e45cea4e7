yendor_tests(host)
add_dependencies(host_tests yendord)
