pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
yendor_tests(check PkgConfig::jansson)
