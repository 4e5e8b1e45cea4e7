yendor_library(view_plan host_peer host_plans)
