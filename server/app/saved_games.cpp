#include "server/app/saved_games.hpp"

#include <spdlog/spdlog.h>

#include <random>

#include "shared/core/files.hpp"
#include "shared/system/storage.hpp"

namespace wingmate::server {
namespace {

constexpr std::size_t kMostSavedBytes = 1 << 30;

}  // namespace

std::filesystem::path saved_games_file(const std::filesystem::path& folder, std::uint16_t port) {
  return folder / fmt::format("port-{}.rooms", port);
}

Result<> try_saving_in(const std::filesystem::path& folder) {
  // Servers that share the folder may start together.
  const std::filesystem::path trial = folder / fmt::format("{:08x}.trial", std::random_device{}());
  Result<> written = write_file_atomically(trial, "\n");
  std::error_code never_made;
  std::filesystem::remove(trial, never_made);
  return written;
}

Result<> save_games(Server& server, const std::filesystem::path& file) {
  const std::vector<SavedRoom> rooms = server.save_games();
  if (rooms.empty()) return {};
  const Bytes bytes = write_saved_rooms(rooms);
  const Result<> written =
      write_file_atomically(file, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  if (!written) return fail("the games cannot be saved, and so end: {}", written.error());
  spdlog::info("saved {} games in {}", rooms.size(), file.string());
  server.close_for_restart();
  return {};
}

void resume_games(Server& server, const content::SharedContent& at_hand, const std::filesystem::path& file) {
  std::error_code error;
  const auto saved_at = std::filesystem::last_write_time(file, error);
  if (error) return;
  if (std::filesystem::file_time_type::clock::now() - saved_at > protocol::kSeatKeptFor) {
    spdlog::warn("skipped the games in {}: their players have stopped waiting", file.string());
  } else {
    auto rooms = read_file(file, kMostSavedBytes).and_then([&](const std::string& bytes) {
      return read_saved_rooms({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()}, at_hand);
    });
    if (!rooms) return spdlog::warn("skipped the games in {}: {}", file.string(), rooms.error());
    spdlog::info("took up {} games from {}", rooms->size(), file.string());
    server.resume(std::move(*rooms));
  }
  // Or a crash would wind these games back to where they were saved.
  std::filesystem::remove(file, error);
  if (error) spdlog::warn("cannot remove {}: {}", file.string(), error.message());
}

}  // namespace wingmate::server
