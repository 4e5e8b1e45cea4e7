# Run while installing, since only then is the prefix known. It rewrites the shipped files that name a program, whose
# sources have the paths of the Debian packages.
get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
cmake_path(ABSOLUTE_PATH bin BASE_DIRECTORY "${prefix}")
cmake_path(ABSOLUTE_PATH share BASE_DIRECTORY "${prefix}")

foreach(name yendord.service ssh/sshd.conf ssh/gateway)
    file(READ ${CMAKE_CURRENT_LIST_DIR}/../${name} text)
    if("${bin}${share}" MATCHES " ")
        string(REGEX REPLACE "/usr/(bin|share)/[a-z/]+" "\"\\0\"" text "${text}")
    endif()
    string(REGEX REPLACE "/usr/(bin|share)/" "@\\1@/" text "${text}")
    string(CONFIGURE "${text}" text @ONLY)
    file(WRITE "$ENV{DESTDIR}${share}/yendor/${name}" "${text}")
endforeach()
