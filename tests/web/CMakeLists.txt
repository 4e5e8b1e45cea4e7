foreach(name codec page club tournament)
    add_test(NAME web_${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${PROJECT_BINARY_DIR} --test ${name}.test.js)
    set_tests_properties(web_${name} PROPERTIES LABELS web SKIP_RETURN_CODE 77 TIMEOUT 600 COST 100)
endforeach()
