# Gives each of wend's dependencies a target wend::NAME: the installed library if there is one, or
# else the part that wend uses of the sources in Pins.cmake.
include(FindLibraries)
include(Fetch)

set(WEND_FETCH missing CACHE STRING "Which libraries to fetch: missing, all or none")
set_property(CACHE WEND_FETCH PROPERTY STRINGS missing all none)

# Sets `source` to the library's unpacked sources, and keeps its licence for the packages.
macro(wend_take_source name licence)
  if(WEND_FETCH STREQUAL none)
    message(FATAL_ERROR "The library '${name}' is not installed, and WEND_FETCH is 'none'")
  endif()
  wend_fetch(${name} source)
  set_property(GLOBAL PROPERTY WEND_LICENCE_${name} ${source}/${licence})
endmacro()

# A library of headers alone. Linking the shared toml++ would slow down every start.
function(wend_use_headers name header licence)
  if(NOT WEND_FETCH STREQUAL all)
    find_path(WEND_${name}_HEADERS ${header} PATH_SUFFIXES ${name} HINTS ${ARGN}
              NO_SYSTEM_ENVIRONMENT_PATH)
    set(folder ${WEND_${name}_HEADERS})
  endif()
  if(NOT folder)
    wend_take_source(${name} ${licence})
    set(folder ${source}/include)
    if(NOT EXISTS ${folder})
      set(folder ${source})
    endif()
  endif()
  add_library(wend::${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(wend::${name} INTERFACE ${folder})
endfunction()

# A compiled library. HEADERS is a folder of its sources, and FILES are patterns there.
function(wend_use_library name)
  cmake_parse_arguments(PARSE_ARGV 1 its "" "HEADERS;LICENCE" "FILES;DEFINE")
  if(NOT WEND_FETCH STREQUAL all)
    wend_find_library(${name})
  endif()
  if(TARGET wend::${name})
    return()
  endif()
  wend_take_source(${name} ${its_LICENCE})
  list(TRANSFORM its_FILES PREPEND ${source}/)
  file(GLOB files ${its_FILES})
  add_library(wend_${name} STATIC ${files})
  add_library(wend::${name} ALIAS wend_${name})
  set_target_properties(wend_${name} PROPERTIES EXPORT_NAME ${name} UNITY_BUILD OFF)
  target_include_directories(wend_${name} SYSTEM PUBLIC $<BUILD_INTERFACE:${source}/${its_HEADERS}>)
  target_compile_definitions(wend_${name} PRIVATE ${its_DEFINE})
  target_compile_options(wend_${name} PRIVATE $<IF:$<BOOL:${MSVC}>,/w,-w>)
  wend_split_sections(wend_${name})
  set(source ${source} PARENT_SCOPE)
endfunction()

wend_use_headers(boost boost/multiprecision/cpp_int.hpp share/doc/libboost1.81-dev/copyright
                 ${Boost_ROOT} ${BOOST_ROOT} ${Boost_INCLUDE_DIR})
wend_use_headers(json nlohmann/json.hpp LICENSE.MIT)
wend_use_headers(toml toml++/toml.h share/doc/libtomlplusplus-dev/copyright)
wend_use_library(pugixml HEADERS src FILES src/*.cpp LICENCE LICENSE.md)
wend_use_library(zlib HEADERS . LICENCE LICENSE
  FILES adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c)
wend_use_library(zstd HEADERS lib FILES lib/common/*.c lib/decompress/*.c LICENCE LICENSE
  DEFINE ZSTD_DISABLE_ASM ZSTD_TRACE=0)

# A project that takes in only the library is not made to download stb. Without it, PNG maps are
# refused.
find_path(WEND_stb_HEADERS stb_truetype.h PATH_SUFFIXES stb NO_SYSTEM_ENVIRONMENT_PATH)
if(WEND_stb_HEADERS OR PROJECT_IS_TOP_LEVEL OR WEND_BUILD_PROGRAM OR WEND_BUILD_RENDER
   OR WEND_FETCH STREQUAL all)
  wend_use_headers(stb stb_truetype.h LICENSE)
endif()

if(NOT (WEND_BUILD_PROGRAM OR WEND_BUILD_RENDER))
  return()
endif()

wend_use_library(agg HEADERS include LICENCE copying
  FILES src/agg_*arc.cpp src/agg_curves.cpp src/agg_rounded_rect.cpp src/agg_trans_affine.cpp
        src/agg_vcgen_stroke.cpp)
wend_use_library(gif HEADERS . LICENCE COPYING FILES ?gif_lib.c gif_err.c gif_hash.c gifalloc.c
  openbsd-reallocarray.c)
if(TARGET wend_gif AND MSVC) # it includes this header, and uses nothing of it
  file(TOUCH ${source}/unistd.h)
endif()
wend_use_library(png HEADERS . LICENCE LICENSE FILES png.c png[a-su-z]*.c pngtrans.c
  DEFINE PNG_ARM_NEON_OPT=0 PNG_POWERPC_VSX_OPT=0)
if(TARGET wend_png)
  file(COPY_FILE ${source}/scripts/pnglibconf.h.prebuilt ${source}/pnglibconf.h ONLY_IF_DIFFERENT)
  target_link_libraries(wend_png PRIVATE wend::zlib)
  if(APPLE) # or it takes the system for the classic Mac OS, and asks for <fp.h>
    target_compile_options(wend_png PRIVATE "SHELL:-include math.h")
  endif()
endif()

# The folder of the font DejaVu Sans.
if(NOT WEND_FETCH STREQUAL all)
  find_path(WEND_dejavu_FOLDER DejaVuSans-Bold.ttf
    PATH_SUFFIXES share/fonts/truetype/dejavu share/fonts/dejavu-sans-fonts share/fonts/TTF)
  set(wend_fonts ${WEND_dejavu_FOLDER})
endif()
if(NOT wend_fonts)
  wend_take_source(dejavu share/doc/fonts-dejavu-core/copyright)
  set(wend_fonts ${source}/share/fonts/truetype/dejavu)
endif()
