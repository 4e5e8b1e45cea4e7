yendor_library(test_support common PkgConfig::cmocka)
