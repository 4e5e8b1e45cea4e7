yendor_library(view_lobby host_live)
