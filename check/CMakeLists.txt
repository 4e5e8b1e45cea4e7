yendor_library(check protocol common)
