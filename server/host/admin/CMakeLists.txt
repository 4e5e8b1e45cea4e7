yendor_library(host_admin host_live)
