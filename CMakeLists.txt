cmake_minimum_required(VERSION 3.22)
project(judge VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "An online judge and autograder that needs no root")

option(JUDGE_WERROR "Treat compiler warnings as errors" OFF)
set(JUDGE_SANITIZE "" CACHE STRING "The sanitizers to build with: address,undefined or thread")
option(JUDGE_TESTS "Build the tests, where Catch2 is installed" ON)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)

include(cmake/Compiler.cmake)
include(cmake/BuildTime.cmake)
include(cmake/Modules.cmake)

add_subdirectory(sandbox)
add_subdirectory(judge)
include(cmake/Install.cmake)
include(cmake/Archive.cmake)

if(JUDGE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
