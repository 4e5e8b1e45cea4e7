yendor_library(protocol common PkgConfig::msgpack)
add_subdirectory(check)
