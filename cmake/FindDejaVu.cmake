# The files of the font DejaVu Sans: DejaVu_SANS and DejaVu_SANS_BOLD.
set(dejavu_folders share/fonts/truetype/dejavu share/fonts/dejavu-sans-fonts share/fonts/TTF)
find_file(DejaVu_SANS DejaVuSans.ttf PATH_SUFFIXES ${dejavu_folders})
find_file(DejaVu_SANS_BOLD DejaVuSans-Bold.ttf PATH_SUFFIXES ${dejavu_folders})

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(DejaVu REQUIRED_VARS DejaVu_SANS DejaVu_SANS_BOLD)
