# What the readers of Tiled and LDtk files link with, static where there is a choice, so that the
# program starts quickly. The installed package config includes this file too.
function(wend_find_editor_libraries)
  set(ZLIB_USE_STATIC_LIBS ON)
  find_package(ZLIB REQUIRED GLOBAL)
  find_package(pugixml REQUIRED GLOBAL)
  find_package(zstd REQUIRED GLOBAL)
  set(WEND_EDITOR_LIBRARIES
    ZLIB::ZLIB
    $<IF:$<TARGET_EXISTS:pugixml::static>,pugixml::static,pugixml::pugixml>
    $<IF:$<TARGET_EXISTS:zstd::libzstd_static>,zstd::libzstd_static,zstd::libzstd_shared>
    PARENT_SCOPE)
endfunction()

wend_find_editor_libraries()
