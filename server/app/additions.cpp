#include "server/app/additions.hpp"

#include <spdlog/spdlog.h>

#include "shared/sim/comparing.hpp"
#include "shared/transport/address.hpp"

namespace wingmate::server {

Additions::Additions(const Config& config) {
  constexpr std::uint64_t kMegabyte = 1'000'000;
  if (!config.leaderboards) return;
  const Result<std::filesystem::path> folder = state_folder(config);
  if (!folder) {
    spdlog::warn("there are no leaderboards: {}. Choose a state_folder", folder.error());
    return;
  }
  site_.emplace(
      boards_.emplace(Leaderboards::Options{.file = boards_file_.emplace(*folder / "leaderboards.sqlite"),
                                            .limits = {config.replay_megabytes * kMegabyte}}));
}

Result<> Additions::open_web_port(const Config& config, transport::ListenOptions& network) {
  if (!config.web_port) return {};
  web::Options web = config.web;
  web.warn = [](const std::string& line) { spdlog::warn("{}", line); };
  if (site_) web.dynamic_reply = std::bind_front(&BoardSite::answer, &*site_);
  return web::open_port(*config.web_port, web, network).map([&](const protocol::WebPage& page) {
    page_ = page;
    spdlog::info("page at http://{}/",
                 transport::to_string(SocketAddress{network.socket->address().ip, page.port}));
  });
}

void Additions::add_to(Setup& setup) {
  ServerOptions& options = setup.game.options;
  options.web_page = page_;
  if (!boards_ || !site_) return;
  if (setup.config.game.stage.empty()) options.campaign = setup.game.content;
  boards_->serve(setup.game);
  site_->set_terms(setup.config.network);
  const std::string_view why = sim::why_unlike(options.rules, *setup.game.content, options.campaign.get());
  if (!why.empty()) spdlog::info("runs are left off the leaderboards, since {}", why);
}

}  // namespace wingmate::server
