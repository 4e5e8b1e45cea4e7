yendor_library(host_plans host_env)
