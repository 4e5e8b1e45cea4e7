yendor_tests(host_tests test_terminal bench_hero)
add_dependencies(hangout_tests yendord yendor)
