yendor_tests(host_tests)
add_dependencies(upgrade_release_1 yendor)
