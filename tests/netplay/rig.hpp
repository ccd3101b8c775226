// What the netplay tests share.
#pragma once

#include <gtest/gtest.h>

#include "tests/support/fairness.hpp"
#include "tests/support/sortie.hpp"

namespace wingmate::support {

using client::Standing;
using protocol::Closure;
namespace button = sim::button;

inline server::ServerOptions endless(float rank = 0.3F) {
  return {.rules = {.fixed_rank = rank, .endless = true}};
}

inline client::Pilot holding(sim::Buttons buttons) {
  return [buttons](const client::ShownScene*, Seat) { return buttons; };
}

/// Presses `buttons` for one tick, and then nothing.
inline client::Pilot tapping(sim::Buttons buttons) {
  return [buttons](const client::ShownScene*, Seat) mutable { return std::exchange(buttons, 0); };
}

inline bool is_flying(VirtualNetwork& network, const Machine& machine) {
  return machine.session().standing() == Standing::Joined &&
         network.scene_of(machine).ships[machine.seat()].presence == sim::Presence::Flying;
}

/// Adds a machine and gives it a second to get in.
inline Machine& arrive(VirtualNetwork& network, client::SessionOptions options,
                       const std::string& host = "") {
  Machine& machine = network.add(std::move(options));
  if (!host.empty()) machine.address.host = host;
  network.run(1);
  return machine;
}

/// Two players who have been flying together for a few seconds.
struct Pair {
  explicit Pair(LinkModel link = {}, server::ServerOptions options = endless(),
                content::SharedContent content = proving_ground())
      : network(std::move(content), std::move(options)),
        first(network.add_player(link)),
        second(add_second(link)) {
    network.run(4);
  }

  Machine& add_second(LinkModel link) {
    network.run_until([&] { return first.session().seat().has_value(); }, 20);
    return network.add_player(link);
  }

  [[nodiscard]] const sim::Scene& scene() const { return network.scene_of(first); }

  VirtualNetwork network;
  Machine& first;
  Machine& second;
};

}  // namespace wingmate::support
