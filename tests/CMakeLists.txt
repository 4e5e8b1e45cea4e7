add_compile_definitions(YENDOR_SOURCE_DIR="${PROJECT_SOURCE_DIR}" YENDOR_BINARY_DIR="${PROJECT_BINARY_DIR}")

file(GLOB areas CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(area ${areas})
    get_filename_component(area ${area} DIRECTORY)
    add_subdirectory(${area})
endforeach()
