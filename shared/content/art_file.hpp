// The bytes of one PNG or Ogg file, and the hash by which it is asked for and cached.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace wingmate::content {

/// BLAKE2b, so that no server can pass one file off as another in a cache that all servers share.
using ArtHash = std::array<std::uint8_t, 32>;

/// It never changes, and copies share the bytes.
class ArtFile {
 public:
  explicit ArtFile(std::string bytes = {});

  [[nodiscard]] std::string_view bytes() const { return *bytes_; }
  [[nodiscard]] const ArtHash& hash() const { return hash_; }

  void save(auto& archive) const { archive(*bytes_); }
  void load(auto& archive) {
    std::string read;
    archive(read);
    *this = ArtFile(std::move(read));
  }

 private:
  std::shared_ptr<const std::string> bytes_;
  ArtHash hash_{};
};

}  // namespace wingmate::content
