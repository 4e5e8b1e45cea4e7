yendor_library(store dungeon PkgConfig::sqlite PkgConfig::zstd PkgConfig::sodium)
yendor_embed(store schema/*.sql)
