yendor_dependency(jansson jansson)
yendor_tests(check PkgConfig::jansson)
