yendor_library(dungeon common)
