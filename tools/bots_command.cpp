#include "tools/bots_command.hpp"

#include <algorithm>
#include <iostream>
#include <list>
#include <map>

#include "client/session/autopilot.hpp"
#include "client/session/session.hpp"
#include "server/web/relay.hpp"
#include "shared/system/process.hpp"
#include "shared/transport/client_endpoint.hpp"

namespace wingmate::tool {
namespace {

/// Joining a few at a time keeps a thousand handshakes from overflowing the server's socket.
constexpr std::size_t kJoinsPerTick = 16;

class Bot {
 public:
  Bot(const transport::ClientOptions& link, client::SessionOptions session, client::Pilot pilot,
      std::optional<protocol::RoomSettings> start)
      : endpoint_(link), session_(endpoint_, std::move(session)), pilot_(std::move(pilot)), start_(start) {}

  void play(Time now) {
    endpoint_.poll(now, session_);
    if (start_ && session_.seat() && session_.room()) {
      start_->difficulty = session_.room()->settings.difficulty;
      session_.configure(*std::exchange(start_, std::nullopt));
    }
    session_.update(now, pilot_);
    endpoint_.flush();
    session_.flight().imagine(picture_);
  }

  [[nodiscard]] const client::Session& session() const { return session_; }

 private:
  transport::ClientEndpoint endpoint_;
  client::Session session_;
  client::Pilot pilot_;
  std::optional<protocol::RoomSettings> start_;
  picture::Picture picture_;
};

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
  return places[room % places.size()];
}

client::Pilot pilot_for(const BotOptions& options, std::uint32_t number) {
  if (options.light || options.style == "wander") return client::Wanderer{number};
  if (options.style == "daredevil") return client::Daredevil{number};
  return client::Autopilot{number};
}

void add_bot(std::list<Bot>& bots, const BotOptions& options, const transport::ClientOptions& link,
             const content::SharedContent& campaign) {
  const auto number = static_cast<std::uint32_t>(bots.size());

  bots.emplace_back(link,
                    client::SessionOptions{.name = fmt::format("Bot {}", number + 1),
                                           .code = link.address.code,
                                           .ship = static_cast<sim::ShipKind>(number % 2),
                                           .contents = {campaign},
                                           .always_ready = true,
                                           .light = options.light},
                    pilot_for(options, number),
                    options.spread ? std::optional(place_in(*campaign, number / 2)) : std::nullopt);
}

Result<> conclude(const std::list<Bot>& bots, const std::string& address, std::ostream& out) {
  std::vector<client::Report> reports;
  std::map<std::string, int> problems;
  for (const Bot& bot : bots) {
    reports.push_back(bot.session().report());
    if (bot.session().closure()) ++problems[bot.session().problem()];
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

  std::list<Bot> bots;
  const auto is_out = [](const Bot& bot) { return bot.session().closure().has_value(); };
  const Time start = Clock::now();
  for (Time next = start;
       stop_request() == StopRequest::None && Clock::now() - start < Seconds(options.seconds);) {
    for (std::size_t i = 0; i < kJoinsPerTick && std::ssize(bots) < options.count; ++i) {
      add_bot(bots, options, link, *campaign);
    }
    for (Bot& bot : bots) bot.play(Clock::now());
    if (std::all_of(bots.begin(), bots.end(), is_out)) break;
    next = std::max(next + kTickDuration, Clock::now());
    sleep_until(next);
  }
  return conclude(bots, transport::to_string(*address), out);
}

}  // namespace wingmate::tool
