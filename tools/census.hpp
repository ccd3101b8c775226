// Finds out where rooms really are, by entering each as a spectator and reading the server's own scene.
#pragma once

#include <list>
#include <set>

#include "tools/bot.hpp"

namespace wingmate::tool {

class Census {
 public:
  Census(transport::ClientOptions link, content::SharedContent campaign, std::set<std::string> codes)
      : link_(std::move(link)), campaign_(std::move(campaign)), codes_(std::move(codes)) {}

  /// Call once a tick. It visits a few rooms at a time, and leaves out one that does not let it in.
  void advance(Time now);
  [[nodiscard]] bool finished() const { return codes_.empty() && visits_.empty(); }

  /// One line: how many stages the campaign has, and an entry for each room that was seen.
  [[nodiscard]] std::string to_json() const;

 private:
  struct Visit {
    Visit(const transport::ClientOptions& link, client::SessionOptions session, Time now)
        : spectator(link, std::move(session)), since(now) {}

    Bot spectator;
    Time since;
  };

  transport::ClientOptions link_;
  content::SharedContent campaign_;
  std::set<std::string> codes_;  ///< Of the rooms that are still to visit.
  std::list<Visit> visits_;
  std::vector<std::string> entries_;
};

}  // namespace wingmate::tool
