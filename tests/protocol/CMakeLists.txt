yendor_tests(check)
