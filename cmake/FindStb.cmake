# The single-header libraries of stb, as Stb::stb.
find_path(Stb_INCLUDE_DIR stb_truetype.h PATH_SUFFIXES stb)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Stb REQUIRED_VARS Stb_INCLUDE_DIR)

if(Stb_FOUND AND NOT TARGET Stb::stb)
  add_library(Stb::stb INTERFACE IMPORTED)
  target_include_directories(Stb::stb INTERFACE ${Stb_INCLUDE_DIR})
endif()
