yendor_library(game dungeon)
