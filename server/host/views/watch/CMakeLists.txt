yendor_library(view_watch host_live)
