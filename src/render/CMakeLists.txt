# Drawing is a library of its own, so that users of wend::wend need none of what it links.
include(Embed)
find_package(Boost REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(AGG REQUIRED)
find_package(Stb REQUIRED)
find_package(DejaVu REQUIRED)

# The archives, since each shared library would slow down every start of the program.
block(PROPAGATE image_libraries)
  set(CMAKE_FIND_LIBRARY_SUFFIXES ${CMAKE_STATIC_LIBRARY_SUFFIX})
  find_library(WEND_PNG_ARCHIVE NAMES png16 png REQUIRED)
  find_library(WEND_GIF_ARCHIVE NAMES gif REQUIRED)
  find_library(WEND_ZLIB_ARCHIVE NAMES z REQUIRED)
  set(image_libraries ${WEND_PNG_ARCHIVE} ${WEND_GIF_ARCHIVE} ${WEND_ZLIB_ARCHIVE})
endblock()

add_library(wend_render STATIC)
wend_add_folders(wend_render ${CMAKE_CURRENT_SOURCE_DIR})
wend_warn(wend_render)
target_compile_options(wend_render PRIVATE -ffunction-sections -fdata-sections)
target_link_libraries(wend_render
  PUBLIC wend::wend ${image_libraries}
  PRIVATE AGG::agg Stb::stb Boost::headers nlohmann_json::nlohmann_json)

set(web ${PROJECT_SOURCE_DIR}/web)
file(GLOB modules CONFIGURE_DEPENDS ${web}/src/*.js)
list(FILTER modules EXCLUDE REGEX "/(types|main)\\.js$")
wend_embed(wend_render page_script ${modules} ${web}/src/main.js)
wend_embed(wend_render page_markup ${web}/page.html)
wend_embed(wend_render page_style ${web}/page.css)
wend_embed(wend_render regular_font ${DejaVu_SANS})
wend_embed(wend_render bold_font ${DejaVu_SANS_BOLD})
