yendor_library(common PkgConfig::sodium PkgConfig::uv PkgConfig::openssl)
