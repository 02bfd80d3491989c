cmake_minimum_required(VERSION 3.25)
project(wend VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Solves, checks, explains and shows grid puzzles")

option(WEND_BUILD_TESTS "Build the tests" OFF)
option(WEND_BUILD_BENCH "Build the benchmarks" OFF)
option(WEND_WARNINGS_AS_ERRORS "Treat warnings in the source as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Targets)

add_subdirectory(src)
if(PROJECT_IS_TOP_LEVEL AND (WEND_BUILD_TESTS OR WEND_BUILD_BENCH))
  enable_testing()
  add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL AND WEND_BUILD_BENCH)
  add_subdirectory(bench)
endif()
