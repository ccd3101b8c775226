// Makes the crowd that `wingmate-tool bots` is asked for: each bot's name, ship, pilot and place in the
// campaign.
#pragma once

#include "tools/bots_command.hpp"
#include "tools/crowd.hpp"

namespace wingmate::tool {

class CrowdBuilder {
 public:
  CrowdBuilder(const BotOptions& options, const transport::ClientOptions& link,
               const content::SharedContent& campaign);

  /// Call it once a tick. It does nothing while the crowd is whole.
  void add_a_few();
  [[nodiscard]] Crowd& crowd() { return crowd_; }

 private:
  BotOptions options_;
  client::SessionOptions session_;
  Crowd crowd_;
  std::uint32_t made_ = 0;
};

}  // namespace wingmate::tool
