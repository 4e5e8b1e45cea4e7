yendor_library(bot_player common)
