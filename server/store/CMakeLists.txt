yendor_library(store common PkgConfig::sqlite PkgConfig::zstd PkgConfig::sodium)
