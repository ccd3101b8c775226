#include "shared/system/folders.hpp"

#include <cstdlib>

#include "shared/system/child.hpp"

namespace wingmate {
namespace {

Result<std::filesystem::path> xdg_folder(const char* variable, const char* under_home) {
  // The XDG specification says to ignore a relative path.
  if (const char* base = std::getenv(variable); base != nullptr && *base == '/') {
    return std::filesystem::path(base) / "wingmate";
  }
  if (const char* home = std::getenv("HOME"); home != nullptr && *home == '/') {
    return std::filesystem::path(home) / under_home / "wingmate";
  }
  return fail("there is no folder for your files: set HOME or {}", variable);
}

}  // namespace

Result<std::filesystem::path> config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }
Result<std::filesystem::path> data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }

std::filesystem::path assets_folder() {
  return own_program().parent_path().parent_path() / "share" / "wingmate";
}

}  // namespace wingmate
