# CPack runs this first, so the maintainer is whoever packages a build, however long ago it was configured.
# A folder that release 1.0.0 configured has a placeholder in its cache.
if(NOT CPACK_PACKAGE_CONTACT OR CPACK_PACKAGE_CONTACT MATCHES "@yendor\\.invalid>$")
    execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/maintainer OUTPUT_VARIABLE CPACK_PACKAGE_CONTACT
                    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endif()
message(STATUS "The packages' maintainer is ${CPACK_PACKAGE_CONTACT}")
