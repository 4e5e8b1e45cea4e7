cmake_minimum_required(VERSION 3.21)
project(yendor VERSION 1.1.0 DESCRIPTION "Classic Rogue as a network service" LANGUAGES C)

option(YENDOR_TESTS "Build the tests, which need cmocka and libvterm" OFF)
option(YENDOR_WERROR "Turn warnings into errors" OFF)
option(YENDOR_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(GNUInstallDirs)
include(deploy/cmake/Compiler.cmake)
include(deploy/cmake/Dependencies.cmake)
include(deploy/cmake/Targets.cmake)

add_subdirectory(common)
add_subdirectory(protocol)
add_subdirectory(server)
add_subdirectory(client)
include(deploy/cmake/Packaging.cmake)

if(YENDOR_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
