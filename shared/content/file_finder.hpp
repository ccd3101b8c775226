// Finds a file whatever the letter case of its name. Windows and macOS ignore case, so a stage that was
// made there must find its files on every other system too.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace wingmate::content {

/// Lists each folder once at most, so it should not outlive one load.
class FileFinder {
 public:
  /// `name` may pass through folders. At each step an exact match comes first.
  [[nodiscard]] std::optional<std::filesystem::path> find(std::filesystem::path folder,
                                                          const std::filesystem::path& name);

 private:
  using Spellings = std::map<std::string, std::filesystem::path>;  ///< By name in lower case.

  const Spellings& spellings_in(const std::filesystem::path& folder);
  const Spellings& list(const std::filesystem::path& folder);

  std::map<std::filesystem::path, Spellings> listed_;                     ///< By canonical path.
  std::map<std::filesystem::path::string_type, const Spellings*> asked_;  ///< By the path as it was written.
};

}  // namespace wingmate::content
