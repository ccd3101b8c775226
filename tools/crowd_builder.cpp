#include "tools/crowd_builder.hpp"

#include <cmath>
#include <numbers>

#include "client/session/autopilot.hpp"
#include "client/session/wanderer.hpp"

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

/// Light bots spend half their time in system calls, so a large crowd shares its sockets. The relay to a web
/// port tells bots apart by theirs.
std::size_t bots_per_socket(const BotOptions& options) {
  constexpr std::size_t kMostSockets = 128;
  return options.light && !options.web ? (options.count + kMostSockets - 1) / kMostSockets : 1;
}

}  // namespace

CrowdBuilder::CrowdBuilder(const BotOptions& options, const transport::ClientOptions& link,
                           const content::SharedContent& campaign)
    : options_(options),
      session_(session_for(options, link.address.code, campaign)),
      crowd_(link, bots_per_socket(options)) {}

void CrowdBuilder::add_a_few() {
  if (options_.retry) crowd_.drop_one_refused();
  for (std::size_t i = 0; i < kJoinsPerTick && std::cmp_less(crowd_.size(), options_.count); ++i) {
    const std::uint32_t number = made_++;
    session_.name = fmt::format("Bot {}", number + 1);
    session_.ship = static_cast<sim::ShipKind>(number % content::kOwnShipKeys.size());
    crowd_.add(session_, pilot_for(options_, number));
  }
}

}  // namespace wingmate::tool
