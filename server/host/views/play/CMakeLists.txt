yendor_library(view_play host_live)
