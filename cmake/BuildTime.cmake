# What keeps the first build short. Most of the time of a small source goes on the standard headers and on templates
# that its neighbours need too, so each target is compiled as one unit, with those headers precompiled.
option(CMAKE_UNITY_BUILD "Compile the sources of each target as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# Code is of one of three kinds: hot, which loops over every byte of a text; plain; and test. A build type overrides
# these levels.
if(NOT CMAKE_BUILD_TYPE AND NOT JUDGE_SANITIZE)
    set(JUDGE_OPTIMISATION_hot -O2)
    set(JUDGE_OPTIMISATION_plain -O1)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Lets GCC grow further before it collects garbage, which means walking the whole precompiled header.
    add_compile_options(--param=ggc-min-heapsize=400000)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this, ccache refuses precompiled headers.
    set(ccache_settings CCACHE_SLOPPINESS=pch_defines,time_macros)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # Every checkout shares the same entries. Clang cannot, as its precompiled headers hold absolute paths.
        list(APPEND ccache_settings CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1)
    else()
        add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
    endif()
    set(CMAKE_CXX_COMPILER_LAUNCHER env ${ccache_settings} ${CCACHE})
endif()

# Precompiles the common headers, and any further ones given, for a kind of code. A precompiled header serves only
# the flags that it was made with.
function(judge_precompile kind)
    file(CONFIGURE OUTPUT empty.cpp CONTENT "")
    add_library(judge_${kind}_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
    target_link_libraries(judge_${kind}_headers PRIVATE judge_options fmt::fmt)
    target_compile_options(judge_${kind}_headers PRIVATE ${JUDGE_OPTIMISATION_${kind}})
    target_precompile_headers(judge_${kind}_headers PRIVATE
        <algorithm> <array> <atomic> <charconv> <chrono> <cmath> <condition_variable> <deque> <filesystem> <functional>
        <map> <memory> <mutex> <optional> <random> <set> <span> <string> <thread> <variant> <vector> <fmt/format.h>
        ${ARGN})
endfunction()

# Hot code has too few units to repay a header of its own.
judge_precompile(plain)

# Gives a target the optimisation and the precompiled header of a kind of code.
function(judge_compile_as target kind)
    target_compile_options(${target} PRIVATE ${JUDGE_OPTIMISATION_${kind}})
    if(TARGET judge_${kind}_headers)
        target_precompile_headers(${target} REUSE_FROM judge_${kind}_headers)
        # The header was made with fmt's macros.
        target_link_libraries(${target} PRIVATE fmt::fmt)
    endif()
endfunction()

# Keeps sources out of their target's unit, so that a slow header is not compiled again whenever a neighbour changes.
function(judge_compile_apart)
    set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# The same, and without optimisation.
function(judge_compile_unoptimised)
    set_source_files_properties(${ARGN} PROPERTIES
        SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O0)
endfunction()
