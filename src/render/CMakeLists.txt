# Drawing is a library of its own, so that users of wend::wend need none of what it links.
include(Embed)

add_library(wend_render STATIC)
add_library(wend::render ALIAS wend_render)
set_target_properties(wend_render PROPERTIES EXPORT_NAME render)
wend_add_folders(wend_render ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src/api/show)
wend_warn(wend_render)
wend_precompile_headers(wend_render)
wend_split_sections(wend_render)
target_link_libraries(wend_render
  PUBLIC wend::wend
  PRIVATE wend::agg wend::gif wend::png wend::zlib
          $<BUILD_INTERFACE:wend::boost> $<BUILD_INTERFACE:wend::json> $<BUILD_INTERFACE:wend::stb>)

set(web ${PROJECT_SOURCE_DIR}/web)
file(GLOB modules CONFIGURE_DEPENDS ${web}/src/*.js)
list(FILTER modules EXCLUDE REGEX "/(types|main)\\.js$")
wend_embed(wend_render page_script ${modules} ${web}/src/main.js)
wend_embed(wend_render page_markup ${web}/page.html)
wend_embed(wend_render page_stage ${web}/stage.html)
wend_embed(wend_render page_panels ${web}/panels.html)
wend_embed(wend_render page_style ${web}/player.css ${web}/page.css)
if(EMSCRIPTEN)
  # The app has to be small. It keeps every character's outline, and loses what is never read.
  find_program(WEND_HB_SUBSET hb-subset REQUIRED)
  foreach(font DejaVuSans.ttf DejaVuSans-Bold.ttf)
    add_custom_command(OUTPUT ${font}
      COMMAND ${WEND_HB_SUBSET} --unicodes=* --name-IDs=* --notdef-outline --no-hinting
              --drop-tables+=GSUB,GPOS,GDEF,kern,MATH --output-file=${font} ${wend_fonts}/${font}
      DEPENDS ${wend_fonts}/${font} VERBATIM)
  endforeach()
  set(wend_fonts ${CMAKE_CURRENT_BINARY_DIR})
endif()
wend_embed(wend_render regular_font ${wend_fonts}/DejaVuSans.ttf)
wend_embed(wend_render bold_font ${wend_fonts}/DejaVuSans-Bold.ttf)
