#include "server/app/admin.hpp"

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "server/app/bans.hpp"
#include "server/app/boards/orders.hpp"
#include "server/app/json.hpp"
#include "server/app/setup.hpp"
#include "shared/core/archive.hpp"

namespace wingmate::server {
namespace {

Json json_of(const RoomReport& room) {
  Json players = Json::array();
  Json spectators = Json::array();
  for (const MemberReport& member : room.members) {
    Json entry{{"name", member.name}, {"address", member.host}};
    if (member.seat) entry.update({{"owner", member.owner}, {"connected", member.connected}});
    (member.seat ? players : spectators).push_back(std::move(entry));
  }
  return {{"room", room.listing.number},
          {"code", room.code},
          {"open", room.open_to_all},
          {"stage", room.listing.stage},
          {"difficulty", name_of(room.listing.difficulty)},
          {"in_lobby", room.listing.in_lobby},
          {"bullets", room.bullets},
          {"work", room.work},
          {"players", std::move(players)},
          {"spectators", std::move(spectators)}};
}

}  // namespace

Result<> Admin::listen() {
  if (started_.admin_socket.empty()) return {};
  return open_private_socket(started_.admin_socket, std::bind_front(&Admin::answer, this))
      .map([&](PrivateSocket socket) {
        socket_ = std::move(socket);
        spdlog::info("admin socket at {}", started_.admin_socket.string());
      });
}

Bytes Admin::answer(ByteView question) {
  const Result<AdminRequest> request = decode<AdminRequest>(question);
  if (!request) return encode(AdminReply{false, "this server does not know that order"});
  Report report;
  try {
    report = carry_out(*request);
  } catch (const std::future_error&) {
    report = fail("the server is stopping");
  } catch (const std::exception& error) {
    report = fail("{}", error.what());
  }
  const bool only_reads = request->command == AdminCommand::Rooms || request->command == AdminCommand::Bans ||
                          request->command == AdminCommand::Scores;
  if (!report) spdlog::warn("admin: {}", report.error());
  if (report && !only_reads) spdlog::info("admin: {}", *report);
  return encode(AdminReply{report.has_value(), report ? *report : report.error()});
}

Admin::Report Admin::carry_out(const AdminRequest& request) {
  switch (request.command) {
    case AdminCommand::Kick:
      return kick(request);
    case AdminCommand::Ban:
    case AdminCommand::Unban:
      return set_ban(request.argument, request.command == AdminCommand::Ban);
    case AdminCommand::Bans:
      return list_bans();
    case AdminCommand::Say:
      return as_chat_line(request.argument).and_then(std::bind_front(&Admin::say, this));
    case AdminCommand::Motd:
      return as_chat_line(request.argument).and_then(std::bind_front(&Admin::set_motd, this));
    case AdminCommand::Reload:
      return reload();
    case AdminCommand::Scores:
    case AdminCommand::RemoveScore:
      return use_boards(request);
    case AdminCommand::Rooms:
    case AdminCommand::Count:
      break;
  }
  return list_rooms();
}

Admin::Report Admin::list_rooms() {
  Json rooms = Json::array();
  for (const RoomReport& room : between_ticks_.run([&] { return server_.rooms().report_rooms(); }))
    rooms.push_back(json_of(room));
  return text_of(rooms);
}

Admin::Report Admin::kick(const AdminRequest& request) {
  return between_ticks_.run([&] { return server_.rooms().kick(request.argument, request.room); })
      .map([&](std::size_t count) {
        return fmt::format("kicked {:?}: {} disconnected", request.argument, count);
      });
}

Admin::Report Admin::set_ban(const std::string& address, bool banned) {
  const Result<std::string> host = host_to_ban(address);
  if (!host) return tl::unexpected(host.error());
  const Result<std::filesystem::path> folder = state_folder(started_);
  const Result<bool> changed =
      folder.and_then([&](const std::filesystem::path& found) { return store_ban(found, *host, banned); });
  if (!changed) return tl::unexpected(changed.error());
  Result<std::set<std::string>> bans = read_bans(*folder);
  if (!bans) return tl::unexpected(bans.error());
  const std::size_t expelled = between_ticks_.run([&] { return server_.rooms().set_bans(std::move(*bans)); });
  if (banned) return fmt::format("banned {}: {} disconnected", *host, expelled);
  if (!*changed) return fail("{} is not banned", *host);
  return fmt::format("unbanned {}", *host);
}

Admin::Report Admin::list_bans() const {
  return state_folder(started_).and_then(read_bans).map(
      [](const std::set<std::string>& hosts) { return text_of(hosts); });
}

Admin::Report Admin::say(const std::string& text) {
  if (text.empty()) return fail("there is nothing to say");
  between_ticks_.run([&] { server_.rooms().say(text); });
  return fmt::format("said {:?}", text);
}

Admin::Report Admin::set_motd(const std::string& text) {
  between_ticks_.run([&] { server_.rooms().set_motd(text); });
  return fmt::format("the message of the day is {:?}", text);
}

Admin::Report Admin::use_boards(const AdminRequest& request) const {
  const std::optional<std::filesystem::path>& file = additions_.boards_file();
  if (!file) return fail("this server has no leaderboards");
  BoardStore store(*file);
  return request.command == AdminCommand::Scores ? list_scores(store, request.argument)
                                                 : remove_score(store, request.argument);
}

Admin::Report Admin::reload() {
  std::vector<std::string_view> skipped;
  Result<Setup> setup = invocation_.config().and_then([&](Config config) {
    skipped = changes_that_need_a_restart(started_, config);
    config.key_file = started_.key_file;
    config.state_folder = started_.state_folder;
    return load_setup(std::move(config));
  });
  if (!setup) return fail("nothing was reloaded: {}", setup.error());
  additions_.add_to(*setup);
  const SharedOffer offer = make_offer(setup->game.content);
  between_ticks_.run([&] {
    config_ = setup->config;
    server_.set_terms(config_.network, config_.max_load);
    server_.rooms().reconfigure(offer, std::move(setup->game.options));
    server_.rooms().set_bans(std::move(setup->bans));
  });
  const std::string done = fmt::format("reloaded, with {} stages", offer->content->stages.size());
  return skipped.empty() ? done
                         : fmt::format("{}; skipped until a restart: {}", done, fmt::join(skipped, ", "));
}

}  // namespace wingmate::server
