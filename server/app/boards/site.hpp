// What the web port serves of the leaderboards: their page, and the replays' files.
#pragma once

#include "server/app/boards/leaderboards.hpp"
#include "server/web/site.hpp"
#include "shared/transport/server_endpoint.hpp"

namespace wingmate::server {

class BoardSite {
 public:
  explicit BoardSite(Leaderboards& boards) : boards_(boards) {}

  /// Takes the server's name. Nothing is served before this, or while there is a password.
  void set_terms(const transport::ListenOptions& network);

  /// As `web::Options::dynamic_reply` takes it.
  [[nodiscard]] std::future<web::Reply> answer(std::string_view target);

 private:
  [[nodiscard]] std::future<web::Reply> page(std::string_view query, const std::string& server_name);
  [[nodiscard]] std::future<web::Reply> replay(RunNumber run, std::size_t from);

  Leaderboards& boards_;
  std::mutex mutex_;
  std::optional<std::string> public_name_;
};

}  // namespace wingmate::server
