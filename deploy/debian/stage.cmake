# CPack runs this once it has installed each component into a tree of its own. It adds what only a Debian package has, so
# that a plain "cmake --install" writes nothing outside its prefix.
cmake_minimum_required(VERSION 3.21)
get_filename_component(source ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)

set(server ${CPACK_TEMPORARY_DIRECTORY}/server)
file(MAKE_DIRECTORY ${server}/etc/yendor)
configure_file(${source}/deploy/yendord.service ${server}/usr/lib/systemd/system/yendord.service COPYONLY
               NO_SOURCE_PERMISSIONS)
# As installed, these name the temporary tree.
foreach(name yendord.service ssh/sshd.conf ssh/gateway)
    configure_file(${source}/deploy/${name} ${server}/usr/share/yendor/${name} COPYONLY)
endforeach()

set(ENV{LC_ALL} C)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)

foreach(component ${CPACK_COMPONENTS_ALL})
    string(TOUPPER ${component} upper)
    set(package ${CPACK_DEBIAN_${upper}_PACKAGE_NAME})
    set(tree ${CPACK_TEMPORARY_DIRECTORY}/${component})
    set(docs ${tree}/usr/share/doc/${package})

    configure_file(${source}/LICENSE ${docs}/copyright COPYONLY NO_SOURCE_PERMISSIONS)
    # The page's font is built into the server.
    if(component STREQUAL "server" AND EXISTS /usr/share/doc/fonts-hack/copyright)
        file(READ /usr/share/doc/fonts-hack/copyright font)
        file(APPEND ${docs}/copyright "\nThe font Hack, which yendord serves to browsers:\n\n${font}")
    endif()
    file(WRITE ${docs}/changelog "${package} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
         "  * Yendor ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
    file(GLOB pages ${tree}/usr/share/man/*/*)
    execute_process(COMMAND gzip -9n ${docs}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)
    # Whatever the builder's umask.
    execute_process(COMMAND chmod -R u=rwX,go=rX ${tree} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
