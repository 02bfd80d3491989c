find_package(Threads REQUIRED)

add_library(wend STATIC)
add_library(wend::wend ALIAS wend)
wend_add_folders(wend platform EXCEPT program)
wend_add_folders(wend core search maze town formats api EXCEPT api/show)
include(Examples)
wend_embed_examples(wend)
wend_warn(wend)
wend_split_sections(wend)
wend_precompile_headers(wend)
target_compile_features(wend PUBLIC cxx_std_20)
target_include_directories(wend PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(wend PRIVATE Threads::Threads wend::pugixml wend::zlib wend::zstd
  $<BUILD_INTERFACE:wend::boost> $<BUILD_INTERFACE:wend::json> $<BUILD_INTERFACE:wend::toml>)
set_source_files_properties(formats/toml.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # has macros
set_source_files_properties(formats/png_map.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # has macros
if(TARGET wend::stb)
  target_link_libraries(wend PRIVATE $<BUILD_INTERFACE:wend::stb>)
endif()
set_source_files_properties(core/version.cpp PROPERTIES
  COMPILE_DEFINITIONS WEND_VERSION="${PROJECT_VERSION}")

if(WEND_BUILD_PROGRAM OR WEND_BUILD_RENDER)
  add_subdirectory(render)
endif()
if(WEND_BUILD_PROGRAM)
  add_subdirectory(cli)
endif()
