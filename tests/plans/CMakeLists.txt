yendor_tests(host)
