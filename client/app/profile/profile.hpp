// The player's own files, in the XDG folders.
#pragma once

#include "client/app/profile/kept_file.hpp"
#include "client/app/profile/records.hpp"
#include "client/app/profile/settings.hpp"
#include "shared/system/folders.hpp"

namespace wingmate::app {

[[nodiscard]] inline Result<std::filesystem::path> inside(const Result<std::filesystem::path>& folder,
                                                          std::string_view name) {
  return folder.map([&](const std::filesystem::path& path) { return path / name; });
}

struct Profile {
  Kept<Settings> settings{inside(config_folder(), "settings.toml")};
  Kept<Records> records{inside(data_folder(), "scores.toml")};
  Result<std::filesystem::path> screenshots = inside(data_folder(), "screenshots");

  [[nodiscard]] bool due() const { return settings.due() || records.due(); }

  void save() {
    settings.save();
    records.save();
  }

  [[nodiscard]] std::vector<std::string> take_problems() {
    std::vector<std::string> problems = settings.take_problems();
    for (std::string& problem : records.take_problems()) problems.push_back(std::move(problem));
    return problems;
  }
};

}  // namespace wingmate::app
