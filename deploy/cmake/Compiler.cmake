if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()

# A key passes through many small files, and inlining across them saves about 7% of its cost.
if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT DEFINED CMAKE_INTERPROCEDURAL_OPTIMIZATION)
    include(CheckIPOSupported)
    check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The client looks for its private server beside itself.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# uv.h does not compile under bare C11.
add_compile_definitions(_GNU_SOURCE YENDOR_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/server)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 -Wvla -Wundef
                    -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wno-missing-field-initializers)
if(CMAKE_C_COMPILER_ID MATCHES Clang)
    # Part of its -Wconversion, which would forbid assert(!"why").
    add_compile_options(-Wno-string-conversion)
endif()
if(YENDOR_WERROR)
    add_compile_options(-Werror)
endif()

if(YENDOR_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()

# Everything reports its branches to libFuzzer, which only the programs of tests/fuzz link. Reporting each comparison
# too would cost most of the speed, in loops over grids; those of strings are still seen.
if(YENDOR_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
endif()

# The counters live in a mapped file (%c) for each program (%m), so they count in a server that a test kills.
if(YENDOR_COVERAGE)
    set(profiles -fprofile-instr-generate=${PROJECT_BINARY_DIR}/profiles/%m%c.profraw)
    add_compile_options(${profiles} -fcoverage-mapping -fprofile-update=atomic -mllvm -runtime-counter-relocation)
    add_link_options(${profiles})
endif()
