yendor_library(snapshot game protocol)
