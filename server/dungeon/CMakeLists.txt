yendor_library(dungeon common)

# Each built-in plan file becomes a list of bytes for dungeon.c to include.
file(GLOB plans CONFIGURE_DEPENDS builtin/*.plan)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${plans})
foreach(plan ${plans})
    get_filename_component(name ${plan} NAME)
    file(READ ${plan} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1,\n" bytes ${bytes})
    file(CONFIGURE OUTPUT ${name}.inc CONTENT "${bytes}")
endforeach()
target_include_directories(dungeon PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
