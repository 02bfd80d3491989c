# Adds every .cpp file in and below the given folders to a target, but for those in the folder
# after EXCEPT.
function(wend_add_folders target)
  cmake_parse_arguments(PARSE_ARGV 1 folders "" EXCEPT "")
  list(TRANSFORM folders_UNPARSED_ARGUMENTS APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  if(folders_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "/${folders_EXCEPT}/[^/]*$")
  endif()
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  wend_group_by_folder(${target} ${sources})
endfunction()

# With CMAKE_UNITY_BUILD, the files of one folder are compiled a dozen at a time. That takes a
# fraction of the time, and asks only that names private to a file be unique in their folder.
function(wend_group_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source ${ARGN})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} folder)
    list(LENGTH files_in_${folder} earlier)
    list(APPEND files_in_${folder} ${source})
    math(EXPR dozen "${earlier} / 12")
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder}_${dozen})
    wend_optimise_group(${target} ${folder}_${dozen})
  endforeach()
endfunction()

# These folders spend their time in the code that they call. At -O1 they compile in two thirds of
# the time. The option goes on the file that CMake writes for the group, since a source with options
# of its own would be left out of it.
function(wend_optimise_group target group)
  set(light "formats_(editors|legend|sokoban)|api_[a-z]|cli|render_([0-9]|race|terminal)")
  if(group MATCHES "^src_(${light})" AND NOT MSVC AND NOT EMSCRIPTEN)
    set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx
                 PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

# The warnings that the source, but not the tests, must be free of.
function(wend_warn target)
  if(MSVC) # its own warnings have not been cleared, so they are no errors
    target_compile_options(${target} PRIVATE /W2)
    return()
  endif()
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
    $<$<BOOL:${WEND_WARNINGS_AS_ERRORS}>:-Werror>)
  # g++ 12 sees overlaps in std::string that are not there (GCC bug 105329).
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
  if(CMAKE_UNITY_BUILD) # these would take one file's names for another's
    target_compile_options(${target} PRIVATE
      -Wno-shadow $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  endif()
endfunction()

# Precompiles the usual standard headers, and any that are named.
function(wend_precompile_headers target)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <atomic> <bit> <chrono> <cmath> <deque> <functional> <map> <memory>
    <memory_resource> <mutex> <numeric> <optional> <set> <span> <stdexcept> <string>
    <unordered_map> <variant> <vector> ${ARGN})
endfunction()

# Lets the linker drop each function that is not used.
function(wend_split_sections target)
  if(NOT MSVC AND NOT WIN32)
    target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections)
  endif()
endfunction()

# With WEND_STATIC_RUNTIME, links the C++ runtime in, where the system does not bring its own.
# Loading shared libraries would take longer than solving a maze does.
function(wend_link_lean target)
  if(NOT WEND_STATIC_RUNTIME OR MSVC OR EMSCRIPTEN)
    return()
  elseif(APPLE)
    target_link_options(${target} PRIVATE LINKER:-dead_strip)
  elseif(WIN32)
    target_link_options(${target} PRIVATE -static)
  else()
    target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
  endif()
endfunction()
