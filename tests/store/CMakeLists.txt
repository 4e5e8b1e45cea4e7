find_package(Threads REQUIRED)
yendor_tests(store Threads::Threads)
