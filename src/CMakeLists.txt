find_package(Boost REQUIRED)
find_package(Threads REQUIRED)
find_package(tomlplusplus REQUIRED)

add_library(wend STATIC)
add_library(wend::wend ALIAS wend)
wend_add_folders(wend platform EXCEPT program)
wend_add_folders(wend core search maze town formats api EXCEPT api/show)
include(Examples)
wend_embed_examples(wend)
wend_warn(wend)
target_link_libraries(wend PRIVATE $<BUILD_INTERFACE:Boost::headers>)
target_compile_features(wend PUBLIC cxx_std_20)
target_include_directories(wend PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(wend PRIVATE Threads::Threads)
# Headers only: linking the shared toml++ would slow down every start.
get_target_property(toml_headers tomlplusplus::tomlplusplus INTERFACE_INCLUDE_DIRECTORIES)
target_include_directories(wend SYSTEM PRIVATE ${toml_headers})
set_source_files_properties(formats/toml.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # has macros
include(EditorLibraries)
target_link_libraries(wend PRIVATE ${WEND_EDITOR_LIBRARIES})
find_package(nlohmann_json REQUIRED)
target_link_libraries(wend PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# Without stb_image, which is only a header, the library refuses PNG maps.
find_package(Stb QUIET)
set_source_files_properties(formats/png_map.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # has macros
if(Stb_FOUND)
  target_include_directories(wend SYSTEM PRIVATE ${Stb_INCLUDE_DIR})
endif()
set_source_files_properties(core/version.cpp PROPERTIES
  COMPILE_DEFINITIONS WEND_VERSION="${PROJECT_VERSION}")

if(WEND_BUILD_PROGRAM OR WEND_BUILD_RENDER)
  add_subdirectory(render)
endif()
if(WEND_BUILD_PROGRAM)
  add_subdirectory(cli)
endif()
