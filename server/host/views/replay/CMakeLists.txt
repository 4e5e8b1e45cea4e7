yendor_library(view_replay host_live)
