yendor_library(host view_play view_watch view_lobby view_replay view_plan host_queries host_admin host_web)
yendor_program(yendord host server)
