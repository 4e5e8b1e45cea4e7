yendor_library(host_peer host_net)
