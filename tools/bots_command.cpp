#include "tools/bots_command.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>
#include <numbers>

#include "client/session/autopilot.hpp"
#include "server/web/relay.hpp"
#include "shared/system/process.hpp"
#include "tools/census.hpp"
#include "tools/crowd.hpp"

namespace wingmate::tool {
namespace {

/// Joining a few at a time keeps a thousand handshakes from overflowing the server's socket.
constexpr std::size_t kJoinsPerTick = 16;

/// Deals rooms out over the timelines and the boss attacks, about as a run spends its time on them.
protocol::RoomSettings place_in(const content::Content& campaign, std::size_t room) {
  constexpr std::size_t kAttacksAsLongAsATimeline = 6;
  std::vector<protocol::RoomSettings> places;
  for (std::uint32_t stage = 0; stage < campaign.stages.size(); ++stage) {
    places.insert(places.end(), kAttacksAsLongAsATimeline, {.first_stage = stage, .open_to_all = true});
    for (const content::Spawn& spawn : campaign.stages[stage].timeline) {
      for (std::uint32_t attack = 0; spawn.is_boss() && attack < campaign.bosses[spawn.kind].attacks.size();
           ++attack) {
        places.push_back(
            {.first_stage = stage, .drill = sim::Drill{spawn.kind, attack}, .open_to_all = true});
      }
    }
  }
  // Steps of the golden ratio cover the list evenly, however few the rooms are.
  const double share = std::fmod(static_cast<double>(room) * std::numbers::phi, 1);
  return places[static_cast<std::size_t>(share * static_cast<double>(places.size()))];
}

/// What all the bots' sessions have in common.
client::SessionOptions session_for(const BotOptions& options, const std::string& code,
                                   const content::SharedContent& campaign) {
  client::SessionOptions session{
      .code = code, .contents = {campaign}, .always_ready = true, .light = options.light};
  if (!options.spread) return session;
  // The server decides who shares a room, so places are dealt to owners as they turn up.
  session.set_up_room = [campaign,
                         rooms = std::make_shared<std::size_t>()](const protocol::RoomSettings& usual) {
    protocol::RoomSettings place = place_in(*campaign, (*rooms)++);
    place.difficulty = usual.difficulty;
    return place;
  };
  return session;
}

client::Pilot pilot_for(const BotOptions& options, std::uint32_t number) {
  if (options.light || options.style == "wander") return client::Wanderer{number};
  if (options.style == "daredevil") return client::Daredevil{number};
  return client::Autopilot{number};
}

void add_bot(Crowd& crowd, std::uint32_t number, const BotOptions& options, client::SessionOptions session) {
  session.name = fmt::format("Bot {}", number + 1);
  session.ship = static_cast<sim::ShipKind>(number % 2);
  crowd.add(std::move(session), pilot_for(options, number));
}

/// Light bots spend half their time in system calls, so a large crowd shares its sockets. The relay to a web
/// port tells bots apart by theirs.
std::size_t bots_per_socket(const BotOptions& options) {
  constexpr std::size_t kMostSockets = 128;
  return options.light && !options.web ? (options.count + kMostSockets - 1) / kMostSockets : 1;
}

/// On each tick calls `begin_tick` and plays every bot, until that returns false or all are out.
void play_while(Crowd& crowd, const std::function<bool()>& begin_tick) {
  for (Time next = Clock::now(); begin_tick();) {
    crowd.play(Clock::now());
    if (crowd.all_out()) break;
    next = std::max(next + kTickDuration, Clock::now());
    sleep_until(next);
  }
}

/// The bots play on meanwhile.
std::string take_census(Crowd& crowd, const transport::ClientOptions& link,
                        const content::SharedContent& campaign) {
  std::set<std::string> codes;
  for (const client::Session* session : crowd.sessions()) {
    if (session->seat()) codes.insert(session->code());
  }
  Census census{link, campaign, std::move(codes)};
  play_while(crowd, [&] {
    census.advance(Clock::now());
    return !census.finished() && stop_request() != StopRequest::AtOnce;
  });
  return census.to_json();
}

Result<> conclude(const Crowd& crowd, const std::string& address, std::ostream& out) {
  std::vector<client::Report> reports;
  std::map<std::string, int> problems;
  for (const client::Session* session : crowd.sessions()) {
    reports.push_back(session->report());
    if (session->closure()) ++problems[session->problem()];
  }
  const client::Report total = client::combine(reports);
  out << client::to_json(total) << '\n';
  if (total.joined == 0) {
    return fail("No bot could join {}. {}", address,
                problems.empty() ? protocol::advice(protocol::Closure::NoAnswer) : problems.begin()->first);
  }
  for (const auto& [problem, count] : problems)
    std::cerr << count << " of the bots stopped: " << problem << '\n';
  return {};
}

}  // namespace

Result<> run_bots(const BotOptions& options, std::ostream& out) {
  const Result<transport::Address> address = transport::parse_address(options.address);
  if (!address) return tl::unexpected(address.error());
  const Result<std::string> password =
      options.password_file.empty() ? "" : transport::read_password_file(options.password_file);
  if (!password) return tl::unexpected(password.error());
  const Result<content::SharedContent> campaign = content::load_files(content::campaign_files());
  if (!campaign) return tl::unexpected(campaign.error());
  Result<std::unique_ptr<web::Relay>> relay;
  if (options.web) relay = web::Relay::start(*address);
  if (!relay) return tl::unexpected(relay.error());
  const transport::ClientOptions link{*relay ? (*relay)->address() : *address, *password};
  allow_many_sockets();
  catch_stop_signals();

  Crowd crowd{link, bots_per_socket(options)};
  const client::SessionOptions session = session_for(options, link.address.code, *campaign);
  play_while(crowd, [&, start = Clock::now(), made = 0U]() mutable {
    if (stop_request() != StopRequest::None || Clock::now() - start >= Seconds(options.seconds)) return false;
    if (options.retry) crowd.drop_one_refused();
    for (std::size_t i = 0; i < kJoinsPerTick && std::cmp_less(crowd.size(), options.count); ++i)
      add_bot(crowd, made++, options, session);
    return true;
  });
  if (options.census) out << take_census(crowd, link, *campaign) << '\n';
  return conclude(crowd, transport::to_string(*address), out);
}

}  // namespace wingmate::tool
