// What this program adds to the game that its settings name: the page's address, and the leaderboards.
#pragma once

#include "server/app/boards/site.hpp"
#include "server/app/setup.hpp"

namespace wingmate::server {

/// It must outlast the server and its web port.
class Additions {
 public:
  /// Starts the leaderboards, unless `config` turns them off.
  explicit Additions(const Config& config);

  /// Opens the web port, if `config` has one, for the endpoint that `network` describes.
  [[nodiscard]] Result<> open_web_port(const Config& config, transport::ListenOptions& network);
  /// For the start, and for each reload. It waits for the disk.
  void add_to(Setup& setup);

  /// None while there are no leaderboards.
  [[nodiscard]] const std::optional<std::filesystem::path>& boards_file() const { return boards_file_; }

 private:
  protocol::WebPage page_;
  std::optional<std::filesystem::path> boards_file_;
  std::optional<Leaderboards> boards_;
  std::optional<BoardSite> site_;
};

}  // namespace wingmate::server
