# The Python package, laid out in python/wend of the build folder. It loads the engine through
# ctypes, so the build needs no Python, and one wheel serves all its versions.
set(package ${PROJECT_BINARY_DIR}/python/wend)

add_library(wend_python MODULE engine.cpp)
target_include_directories(wend_python PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(wend_python PRIVATE wend::render)
wend_warn(wend_python)
wend_link_lean(wend_python)
# The empty expression keeps Visual Studio from adding a folder for the configuration.
set_target_properties(wend_python PROPERTIES
  PREFIX "" OUTPUT_NAME libwend LIBRARY_OUTPUT_DIRECTORY ${package}$<0:>)
if(CMAKE_SYSTEM_NAME STREQUAL Linux) # its copies of zlib and the C++ runtime are for itself alone
  target_link_options(wend_python PRIVATE
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  if(NOT TARGET wend_png)
    target_sources(wend_python PRIVATE own_stderr.cpp)
    target_link_options(wend_python PRIVATE LINKER:--wrap=stderr)
  endif()
endif()

file(GLOB modules CONFIGURE_DEPENDS wend/*.py wend/py.typed)
foreach(module ${modules})
  cmake_path(GET module FILENAME name)
  configure_file(${module} ${package}/${name} COPYONLY)
endforeach()

if(SKBUILD)
  install(TARGETS wend_python LIBRARY DESTINATION wend COMPONENT python)
  install(TARGETS wend_cli RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT python)
  wend_install_licences(DESTINATION ${SKBUILD_METADATA_DIR}/licenses COMPONENT python)
endif()
