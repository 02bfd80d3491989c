#include <png.h>

#include "core/text.hpp"
#include "render/files/files.hpp"
#include "render/files/raster.hpp"

namespace wend::render {

std::string to_png(const Picture& picture, Theme theme) {
  const Raster raster(picture, theme);
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = raster.width;
  image.height = raster.height;
  image.format = PNG_FORMAT_RGB;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, raster.pixels.data(), 0, nullptr) ==
      0) {
    throw Error(concat("cannot encode the picture: ", image.message));
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace wend::render
