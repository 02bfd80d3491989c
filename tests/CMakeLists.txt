# The plain solvers and puzzle builders, which the benchmarks use as well.
add_library(wend_support STATIC)
wend_add_folders(wend_support support)
target_include_directories(wend_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(wend_support PUBLIC wend::wend)

if(NOT WEND_BUILD_TESTS)
  return()
endif()

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# Leaves out of the build the files of tests that never use a word.
function(wend_skip_tests_without folder word)
  file(GLOB files ${folder}/*_test.cpp)
  foreach(file ${files})
    file(STRINGS ${file} uses REGEX ${word})
    if(NOT uses)
      set_source_files_properties(${file} PROPERTIES HEADER_FILE_ONLY ON)
    endif()
  endforeach()
endfunction()

# One program for each folder, linked with any further libraries named.
function(wend_add_tests folder)
  add_executable(${folder}_tests)
  wend_add_folders(${folder}_tests ${folder})
  if(WEND_TESTS_MATCHING)
    wend_skip_tests_without(${folder} ${WEND_TESTS_MATCHING})
    set_target_properties(${folder}_tests PROPERTIES LINKER_LANGUAGE CXX) # no file may be left
  endif()
  target_link_libraries(${folder}_tests PRIVATE wend_support GTest::gtest_main rapidcheck ${ARGN})
  target_compile_options(${folder}_tests PRIVATE $<$<CONFIG:Release>:-O1>) # quicker to build
  if(folder STREQUAL core) # the first, and the smallest
    wend_precompile_headers(core_tests <gmock/gmock.h> <gtest/gtest.h> <rapidcheck.h>)
  else()
    target_precompile_headers(${folder}_tests REUSE_FROM core_tests)
  endif()
  add_test(NAME ${folder} COMMAND ${folder}_tests --gtest_brief=1)
  set_tests_properties(${folder} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

# Each test_*.py in a folder drives the program, which $WEND names.
function(wend_add_program_tests folder)
  find_package(Python3 REQUIRED)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/test_*.py)
  foreach(file ${files})
    cmake_path(GET file STEM name)
    add_test(NAME ${folder}/${name} COMMAND Python3::Interpreter -B -m unittest ${name}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set_tests_properties(${folder}/${name} PROPERTIES ENVIRONMENT
      "WEND=$<TARGET_FILE:wend_cli>;PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/cli")
  endforeach()
endfunction()

wend_add_tests(core)

if(WEND_BUILD_PROGRAM)
  wend_add_program_tests(cli)
  wend_add_program_tests(compat)
  wend_add_program_tests(limits)
  wend_add_program_tests(render)
  wend_add_tests(render wend_render wend::gif wend::png)
endif()

if(WEND_BUILD_PYTHON)
  find_package(Python3 REQUIRED)
  add_test(NAME python COMMAND Python3::Interpreter -B -m unittest discover
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/python)
  set_tests_properties(python PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
endif()

# A user's program for each earlier release, which sees only the public headers.
file(GLOB releases CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/compat compat/*/program.cpp)
list(TRANSFORM releases REPLACE "/.*" "")
foreach(release ${releases})
  add_executable(compat_${release} compat/${release}/program.cpp)
  target_link_libraries(compat_${release} PRIVATE wend::wend)
  add_test(NAME compat/${release} COMMAND compat_${release})
endforeach()

wend_add_tests(api GTest::gmock)
wend_add_tests(editors GTest::gmock)
target_compile_definitions(editors_tests PRIVATE
  WEND_EDITOR_MAPS="${CMAKE_CURRENT_SOURCE_DIR}/editors/maps")
wend_add_tests(formats GTest::gmock)
wend_add_tests(search)
wend_add_tests(maze)
wend_add_tests(town)
wend_add_tests(level)
wend_add_tests(sokoban)
wend_add_tests(sweep)
wend_add_tests(board)
