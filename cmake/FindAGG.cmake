# The Anti-Grain Geometry rasteriser, as the static library AGG::agg.
find_path(AGG_INCLUDE_DIR agg_basics.h PATH_SUFFIXES agg2)
find_library(AGG_LIBRARY NAMES libagg_pic.a libagg.a)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(AGG REQUIRED_VARS AGG_LIBRARY AGG_INCLUDE_DIR)

if(AGG_FOUND AND NOT TARGET AGG::agg)
  add_library(AGG::agg STATIC IMPORTED)
  set_target_properties(AGG::agg PROPERTIES
    IMPORTED_LOCATION ${AGG_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${AGG_INCLUDE_DIR})
endif()
