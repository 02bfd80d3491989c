# What wend::render links with: the archives, since each shared library would slow down every start
# of the program. The installed package config includes this file too, for the component "render".
function(wend_find_render_libraries)
  set(CMAKE_MODULE_PATH ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  find_package(AGG REQUIRED GLOBAL)
  set(CMAKE_FIND_LIBRARY_SUFFIXES ${CMAKE_STATIC_LIBRARY_SUFFIX})
  find_library(WEND_PNG_ARCHIVE NAMES png16 png REQUIRED)
  find_library(WEND_GIF_ARCHIVE NAMES gif REQUIRED)
  find_library(WEND_ZLIB_ARCHIVE NAMES z REQUIRED)
  add_library(wend::image_libraries INTERFACE IMPORTED GLOBAL)
  target_link_libraries(wend::image_libraries
    INTERFACE AGG::agg ${WEND_PNG_ARCHIVE} ${WEND_GIF_ARCHIVE} ${WEND_ZLIB_ARCHIVE})
endfunction()

if(NOT TARGET wend::image_libraries)
  wend_find_render_libraries()
endif()
