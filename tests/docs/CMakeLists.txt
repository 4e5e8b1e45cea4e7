yendor_tests(game)
add_dependencies(docs_manuals yendor)
