yendor_library(host game snapshot store protocol PkgConfig::inih)
yendor_program(yendord host server)
