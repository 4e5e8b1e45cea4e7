yendor_library(client protocol PkgConfig::curses)
yendor_program(yendor client client)
