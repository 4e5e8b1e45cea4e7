yendor_library(dungeon common)
yendor_embed(dungeon builtin/*.plan)
