# It is loaded into the system's programs too, so it takes none of the sanitizers.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "" LINK_OPTIONS "")
add_library(dice MODULE dice.c)
set_target_properties(dice PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(yendord dice)
