# What is installed beside the programs, and the two Debian packages: cpack --config BUILD/CPackConfig.cmake

file(GLOB pages CONFIGURE_DEPENDS docs/man/*.[1-8])
foreach(page ${pages})
    string(REGEX MATCH "[1-8]$" section ${page})
    set(component client)
    if(section MATCHES "[58]")
        set(component server)
    endif()
    install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section} COMPONENT ${component})
endforeach()

set(shared ${CMAKE_INSTALL_DATADIR}/yendor)
install(FILES deploy/yendord.conf deploy/yendord.service DESTINATION ${shared} COMPONENT server)
install(FILES deploy/ssh/sshd.conf DESTINATION ${shared}/ssh COMPONENT server)
install(PROGRAMS deploy/ssh/gateway DESTINATION ${shared}/ssh COMPONENT server)
install(CODE "set(bin [[${CMAKE_INSTALL_BINDIR}]])\nset(share [[${CMAKE_INSTALL_DATADIR}]])" COMPONENT server)
install(SCRIPT deploy/cmake/FollowPrefix.cmake COMPONENT server)
# The pages link to one another, so each package has them all.
file(GLOB manual CONFIGURE_DEPENDS docs/*.md)
install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/yendor-server COMPONENT server)
install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/yendor COMPONENT client)

set(YENDOR_PACKAGER "" CACHE STRING "The packages' maintainer, as NAME <ADDRESS>, if it is not whoever builds them")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "${YENDOR_PACKAGER}")
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/deploy/debian/contact.cmake)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "classic Rogue as a network service")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_COMPONENTS_ALL client server)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/deploy/debian/stage.cmake)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME yendor)
set(CPACK_DEBIAN_CLIENT_PACKAGE_SUGGESTS yendor-server)
set(CPACK_DEBIAN_CLIENT_DESCRIPTION
    "Play, watch and replay games of Rogue on a Yendor server, from any terminal.

This package has the client, and yendor-check, which tests a server against
the protocol. Playing alone, without a network, needs yendor-server too.")

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME yendor-server)
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "adduser, libwebsockets-evlib-uv, tzdata")
set(CPACK_DEBIAN_SERVER_PACKAGE_SUGGESTS "yendor, openssh-server")
set(CPACK_DEBIAN_SERVER_DESCRIPTION
    "Host games of Rogue for many players and spectators in one process, with
accounts, scores, recordings and saves that outlive a crash.

This package has the server, yendord, and a systemd unit that runs it. It
serves only this machine until it is configured to do more.")
foreach(file preinst postinst prerm postrm)
    list(APPEND CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/deploy/debian/${file})
endforeach()

include(CPack)
