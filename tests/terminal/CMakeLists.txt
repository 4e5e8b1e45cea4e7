yendor_library(test_terminal test_support PkgConfig::vterm)
