#include "tools/census.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace wingmate::tool {
namespace {

constexpr std::size_t kVisitsAtOnce = 32;
constexpr Duration kLongestVisit = std::chrono::seconds(10);

std::string entry_for(const sim::Scene& scene) {
  const auto flying = sim::in_motion(scene) ? std::ranges::count_if(scene.ships, &sim::Ship::present) : 0;
  return fmt::format(R"({{"stage": {}, "boss": {}, "flying": {}, "seconds": {}}})", scene.run.stage + 1,
                     scene.boss.has_value(), flying, scene.run.elapsed / kTicksPerSecond);
}

}  // namespace

void Census::advance(Time now) {
  for (; !codes_.empty() && visits_.size() < kVisitsAtOnce; codes_.erase(codes_.begin())) {
    visits_.emplace_back(link_,
                         client::SessionOptions{.intent = protocol::Intent::Watch,
                                                .name = "Census",
                                                .code = *codes_.begin(),
                                                .contents = {campaign_}},
                         now);
  }
  visits_.remove_if([&](Visit& visit) {
    visit.spectator.play(now);
    const client::Session& session = visit.spectator.session();
    const std::optional<client::ShownScene> shown = session.flight().shown_scene();
    if (shown) entries_.push_back(entry_for(shown->confirmed));
    return shown || session.closure() || now - visit.since > kLongestVisit;
  });
}

std::string Census::to_json() const {
  return fmt::format(R"({{"stages": {}, "rooms": [{}]}})", campaign_->stages.size(),
                     fmt::join(entries_, ", "));
}

}  // namespace wingmate::tool
