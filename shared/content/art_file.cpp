#include "shared/content/art_file.hpp"

#include <sodium.h>

namespace wingmate::content {

ArtFile::ArtFile(std::string bytes) : bytes_(std::make_shared<const std::string>(std::move(bytes))) {
  crypto_generichash(hash_.data(), hash_.size(), reinterpret_cast<const unsigned char*>(bytes_->data()),
                     bytes_->size(), nullptr, 0);
}

}  // namespace wingmate::content
