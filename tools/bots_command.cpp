#include "tools/bots_command.hpp"

#include <algorithm>
#include <iostream>
#include <map>

#include "server/web/relay.hpp"
#include "shared/system/process.hpp"
#include "tools/census.hpp"
#include "tools/crowd_builder.hpp"

namespace wingmate::tool {
namespace {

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

  CrowdBuilder builder{options, link, *campaign};
  Crowd& crowd = builder.crowd();
  play_while(crowd, [&, start = Clock::now()] {
    if (stop_request() != StopRequest::None || Clock::now() - start >= Seconds(options.seconds)) return false;
    builder.add_a_few();
    return true;
  });
  if (options.census) out << take_census(crowd, link, *campaign) << '\n';
  return conclude(crowd, transport::to_string(*address), out);
}

}  // namespace wingmate::tool
