yendor_library(host_env game store protocol PkgConfig::inih)
