yendor_library(host_net host_env)
