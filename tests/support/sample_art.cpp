#include "tests/support/sample_art.hpp"

#include <png.h>

#include "shared/core/files.hpp"

namespace wingmate::support {
namespace {

std::string little_endian(std::size_t value, std::size_t bytes) {
  std::string out;
  for (; bytes > 0; --bytes, value >>= 8) out += static_cast<char>(value);
  return out;
}

}  // namespace

std::string test_file(const std::string& name) {
  return read_file(WINGMATE_TEST_DATA "/" + name, content::kMostZipBytes).value();
}

std::string plain_png(int width, int height, std::uint32_t argb) {
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(width),
                  .height = static_cast<png_uint_32>(height),
                  .format = PNG_FORMAT_BGRA,
                  .flags = PNG_IMAGE_FLAG_FAST};
  const std::vector<std::uint32_t> pixels(static_cast<std::size_t>(width) * height, argb);
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0, nullptr);
  return bytes.substr(0, size);
}

// PhysFS reads no checksums, so they are left as zero.
std::string zip_of(const NamedFiles& files) {
  std::string body;
  std::string list;
  for (const auto& [name, bytes] : files) {
    const std::string size = little_endian(bytes.size(), 4);
    const std::string shared =
        fmt::format("{}{}{}{}", little_endian(10, 14), size, size, little_endian(name.size(), 4));
    list +=
        fmt::format("PK\1\2\36\3{}{}{}{}", shared, little_endian(0, 10), little_endian(body.size(), 4), name);
    body += fmt::format("PK\3\4{}{}{}", shared, name, bytes);
  }
  const std::string count = little_endian(files.size(), 2);
  return body + list + "PK\5\6" + little_endian(0, 4) + count + count + little_endian(list.size(), 4) +
         little_endian(body.size(), 6);
}

std::string stage_with_sprite(std::string_view sprite, std::string_view name) {
  return fmt::format(R"(name = "{}"
enemy.e = {{ sprite = '{}', health = 1 }}
path.p = [[0, 240, 200], [60, 240, 200]]
wave = [{{ time = 0, enemy = "e", path = "p" }}]
)",
                     name, sprite);
}

content::SharedContent sample_pack() { return content::load_files({WINGMATE_TEST_DATA "/pack"}).value(); }

}  // namespace wingmate::support
