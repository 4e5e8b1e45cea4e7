add_library(bench_hero STATIC hero.c)
target_link_libraries(bench_hero PUBLIC common)

add_executable(bench-floor floor.c)
target_link_libraries(bench-floor PRIVATE PkgConfig::uv)

add_executable(bench-rules rules.c)
target_link_libraries(bench-rules PRIVATE bench_hero host)

add_executable(bench-load load/main.c load/link.c load/visitor.c)
target_link_libraries(bench-load PRIVATE bench_hero protocol)

add_custom_target(bench DEPENDS yendord bench-floor bench-rules bench-load)

find_program(YENDOR_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME bench_smoke COMMAND ${YENDOR_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/measure.py --build ${PROJECT_BINARY_DIR} --smoke)
set_tests_properties(bench_smoke PROPERTIES LABELS bench COST 100 TIMEOUT 600)
