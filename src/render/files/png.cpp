// Row by row, so that a limit can end the work.
#include <png.h>

#include <csetjmp>

#include "render/files/files.hpp"
#include "render/files/raster.hpp"

namespace wend::render {
namespace {

class PngWriter {
 public:
  explicit PngWriter(const Raster& raster) {
    if (info_ == nullptr) fail();
    call([&] {
      png_set_write_fn(png_, &bytes_, append, [](png_structp /*png*/) {});
      png_set_IHDR(png_, info_, raster.width, raster.height, 8, PNG_COLOR_TYPE_RGB,
                   PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
      png_set_sRGB(png_, info_, PNG_sRGB_INTENT_PERCEPTUAL);
      png_write_info(png_, info_);
    });
  }
  PngWriter(const PngWriter&) = delete;
  PngWriter& operator=(const PngWriter&) = delete;
  ~PngWriter() { png_destroy_write_struct(&png_, &info_); }

  void add_row(const Colour* pixels) {
    call([&] { png_write_row(png_, reinterpret_cast<png_const_bytep>(pixels)); });
  }

  [[nodiscard]] std::string finish() {
    call([&] { png_write_end(png_, info_); });
    return std::move(bytes_);
  }

 private:
  [[noreturn]] static void fail() { throw Error("cannot encode the picture"); }

  static void append(png_structp png, png_bytep bytes, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(png))->append(bytes, bytes + count);
  }

  /// libpng reports an error by a long jump.
  template <typename Work>
  bool succeeds(const Work& work) {
    if (setjmp(png_jmpbuf(png_)) != 0) return false;  // NOLINT(cert-err52-cpp)
    work();
    return true;
  }
  template <typename Work>
  void call(const Work& work) {
    if (!succeeds(work)) fail();
  }

  std::string bytes_;
  png_structp png_ = png_create_write_struct(
      PNG_LIBPNG_VER_STRING, nullptr,
      [](png_structp png, png_const_charp /*message*/) { png_longjmp(png, 1); },
      [](png_structp /*png*/, png_const_charp /*message*/) {});
  png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

std::string to_png(const Picture& picture, Theme theme, Checkpoint checkpoint) {
  const Raster raster(picture, theme, checkpoint);
  PngWriter writer(raster);
  for (std::size_t row = 0; row < raster.pixels.size(); row += raster.width) {
    checkpoint();
    writer.add_row(&raster.pixels[row]);
  }
  return writer.finish();
}

}  // namespace wend::render
