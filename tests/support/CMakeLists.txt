yendor_library(test_support protocol PkgConfig::cmocka)
