yendor_tests(common)
