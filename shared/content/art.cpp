#include "shared/content/art.hpp"

#include "shared/content/toml_value.hpp"
#include "shared/core/text.hpp"

namespace wingmate::content {

std::string read_art(const TomlValue& name, ArtKind kind, const ArtFinder& find_art) {
  const Result<std::string> key = find_art(kind, lowercase(trim(name.text())));
  if (!key) name.refuse(key.error());
  return *key;
}

}  // namespace wingmate::content
