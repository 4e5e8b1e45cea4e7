yendor_library(protocol common PkgConfig::msgpack)
