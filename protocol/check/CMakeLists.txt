yendor_library(check protocol common)
yendor_program(yendor-check check client)
