yendor_tests(dungeon)
