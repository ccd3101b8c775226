#include "server/app/boards/site.hpp"

#include "client/replay/file.hpp"
#include "server/app/boards/page.hpp"
#include "server/app/boards/query.hpp"
#include "shared/core/text.hpp"
#include "shared/transport/status.hpp"

namespace wingmate::server {
namespace {

std::future<web::Reply> refuse_at_once(unsigned status, std::string_view why) {
  std::promise<web::Reply> promise;
  promise.set_value(web::refusal(status, why));
  return promise.get_future();
}

web::Reply reply_with(std::string body, const char* media_type) {
  const auto owner = std::make_shared<const std::string>(std::move(body));
  return {.headers = {{"Content-Type", media_type},
                      {"Cache-Control", "no-store"},
                      {"X-Content-Type-Options", "nosniff"},
                      {"Content-Security-Policy",
                       "default-src 'none'; style-src 'unsafe-inline'; img-src 'self'"}},
          .body = *owner,
          .owner = owner};
}

std::optional<RunNumber> replay_at(std::string_view path) {
  constexpr std::string_view kFolder = "/replays/";
  using replay::kExtension;
  if (!path.starts_with(kFolder) || !path.ends_with(kExtension)) return std::nullopt;
  return parse_whole_number(path.substr(kFolder.size(), path.size() - kFolder.size() - kExtension.size()));
}

}  // namespace

void BoardSite::set_terms(const transport::ListenOptions& network) {
  const std::scoped_lock lock(mutex_);
  public_name_.reset();
  if (network.password.empty()) public_name_ = printable(network.name, transport::kMostServerNameCharacters);
}

std::future<web::Reply> BoardSite::answer(std::string_view target) {
  const std::string_view path = target.substr(0, target.find('?'));
  const std::optional<RunNumber> run = replay_at(path);
  if (!run && path != "/leaderboards") return {};
  const std::scoped_lock lock(mutex_);
  if (!public_name_)
    return refuse_at_once(403,
                          "This server has a password. Join it, and choose Leaderboards in the lobby.\n");
  return run ? replay(*run, 0) : page(target.substr(std::min(path.size() + 1, target.size())), *public_name_);
}

std::future<web::Reply> BoardSite::page(std::string_view query, const std::string& server_name) {
  const std::optional<protocol::BoardChoice> choice = choice_in_query(query, sim::utc_today());
  if (!choice) return refuse_at_once(404, "There is no such table.\n");
  const auto shape = [server_name](const protocol::BoardAnswer& answer) {
    const auto& board = std::get<protocol::Board>(answer);
    return board.readable ? reply_with(board_page(board, server_name), "text/html; charset=utf-8")
                          : web::refusal(503, "The leaderboards cannot be read just now.\n");
  };
  return boards_.read<web::Reply>(Leaderboards::Audience::Page, protocol::WantBoard{*choice}, shape);
}

std::future<web::Reply> BoardSite::replay(RunNumber run, std::size_t from) {
  const auto shape = [this, run](protocol::BoardAnswer answer) {
    auto& piece = std::get<protocol::ReplayPiece>(answer);
    if (piece.bytes.empty())
      return web::refusal(404, "That run has no replay, or it cannot be read just now.\n");
    web::Reply reply = reply_with(std::move(piece.bytes), "application/octet-stream");
    reply.rest = {piece.replay_bytes, [this, run](std::size_t sent) { return replay(run, sent); }};
    return reply;
  };
  const auto piece = static_cast<std::uint32_t>(from / protocol::kReplayPieceBytes);
  return boards_.read<web::Reply>(Leaderboards::Audience::Page, protocol::WantReplayPiece{run, piece}, shape);
}

}  // namespace wingmate::server
