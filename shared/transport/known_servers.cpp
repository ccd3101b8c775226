#include "shared/transport/known_servers.hpp"

#include <sstream>
#include <vector>

#include "shared/core/files.hpp"
#include "shared/core/text.hpp"
#include "shared/system/folders.hpp"
#include "shared/system/storage.hpp"

namespace wingmate::transport {
namespace {

constexpr std::string_view kKnownServersHeading = "wingmate known servers 1";
constexpr std::size_t kMostKnownServersBytes = 4 << 20;
constexpr std::size_t kMostEntryCharacters = 1024;

Result<std::vector<std::string>> read_entries(const std::filesystem::path& file) {
  std::vector<std::string> lines;
  if (std::error_code error; !std::filesystem::exists(file, error) && !error) return lines;
  const auto text = read_file(file, kMostKnownServersBytes);
  if (!text) return fail("{} {}", file.string(), text.error());
  std::istringstream stream{*text};
  for (std::string line; std::getline(stream, line);) {
    line = lowercase(printable(line, kMostEntryCharacters));
    if (!line.empty()) lines.push_back(line);
  }
  if (lines.empty()) return lines;
  if (lines.front() != kKnownServersHeading) {
    return fail(
        "{} is damaged or from a newer Wingmate, so server keys are not checked. Move it away to start "
        "afresh",
        file.string());
  }
  lines.erase(lines.begin());
  return lines;
}

std::string entry_start(const Address& server) { return to_string(Address{server.host, server.port}) + ' '; }

}  // namespace

Result<std::filesystem::path> known_servers_file() {
  return data_folder().map([](const std::filesystem::path& folder) { return folder / "known_servers"; });
}

Result<std::optional<Key>> recall_key(const std::filesystem::path& file, const Address& server) {
  const auto entries = read_entries(file);
  if (!entries) return tl::unexpected(entries.error());
  const std::string start = entry_start(server);
  for (const std::string_view entry : *entries) {
    if (!entry.starts_with(start)) continue;
    if (const auto key = key_from_hex(trim(entry.substr(start.size())))) return key;
    return fail("{}: the key of {} is damaged, so it is not checked. Delete that line", file.string(),
                trim(start));
  }
  return std::nullopt;
}

Result<> remember_key(const std::filesystem::path& file, const Address& server,
                      const std::optional<Key>& key) {
  const auto lock = FolderLock::around(file);
  if (!lock) return tl::unexpected(lock.error());
  const auto entries = read_entries(file);
  if (!entries) return tl::unexpected(entries.error());
  const std::string start = entry_start(server);
  std::string text = std::string(kKnownServersHeading) + '\n';
  for (const std::string& entry : *entries) {
    if (!entry.starts_with(start)) text += entry + '\n';
  }
  if (key) text += start + to_hex(*key) + '\n';
  return write_file_atomically(file, text);
}

}  // namespace wingmate::transport
