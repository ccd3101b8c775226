// Prints what a room costs its server: bench_rooms [ROOMS [SECONDS]].
//
// The load is that of scripts/bench/capacity.py on a crowded server, but the server and the bots take turns
// on one thread and a virtual clock. So it needs no quiet machine, and it cannot say whether ticks are on
// time.

#include <iostream>
#include <numeric>

#include "server/session/server.hpp"
#include "shared/system/process.hpp"
#include "shared/transport/server_endpoint.hpp"
#include "tools/crowd_builder.hpp"

namespace wingmate {
namespace {

transport::ClientOptions link_to(const transport::ServerEndpoint& endpoint) {
  return {transport::parse_address(transport::to_string(endpoint.address())).value()};
}

class Lockstep {
 public:
  Lockstep(int rooms, const content::SharedContent& campaign)
      : endpoint_(transport::ServerEndpoint::create({.bind = "127.0.0.1", .port = 0}).value()),
        server_(
            *endpoint_, campaign,
            {.rules = {.endless = true}, .fixed_seed = true, .max_rooms = static_cast<std::size_t>(rooms)}),
        builder_({.count = 2 * rooms, .light = true, .spread = true, .retry = true}, link_to(*endpoint_),
                 campaign) {
    server_.set_headroom({.crowded = true});
  }

  /// Gives the server's CPU time for each tick.
  std::vector<Seconds> run(int seconds) {
    std::vector<Seconds> times(static_cast<std::size_t>(seconds) * kTicksPerSecond);
    for (Seconds& time : times) {
      now_ += kTickDuration;
      builder_.add_a_few();
      builder_.crowd().play(now_);
      const Seconds began = cpu_time();
      endpoint_->poll(now_, server_);
      server_.tick(now_);
      endpoint_->flush();
      time = cpu_time() - began;
    }
    return times;
  }

  [[nodiscard]] std::size_t players() const { return server_.player_count(); }
  [[nodiscard]] const transport::Traffic& traffic() const { return endpoint_->traffic(); }

 private:
  std::unique_ptr<transport::ServerEndpoint> endpoint_;
  server::Server server_;
  tool::CrowdBuilder builder_;
  Time now_ = Clock::now();
};

void measure_rooms(int rooms, int seconds) {
  constexpr int kSettlingSeconds = 10;
  Lockstep lockstep{rooms, content::load_files(content::campaign_files()).value()};
  lockstep.run(kSettlingSeconds);
  if (std::cmp_less(lockstep.players(), 2 * rooms)) throw std::runtime_error("not every bot got in");
  const std::uint64_t packets_before = lockstep.traffic().packets_in;
  std::vector<Seconds> times = lockstep.run(seconds);
  const auto packets = static_cast<double>(lockstep.traffic().packets_in - packets_before);
  const Seconds mean = std::accumulate(times.begin(), times.end(), Seconds{}) / times.size();
  std::ranges::sort(times);
  std::cout << fmt::format(
      "{} rooms: {:.1f} us a room and tick, and {:.1f} in the 99th percentile of ticks; {:.0f} packets a "
      "second from each player\n",
      rooms, 1e6 * mean.count() / rooms, 1e6 * times[times.size() * 99 / 100].count() / rooms,
      packets / seconds / (2 * rooms));
}

}  // namespace
}  // namespace wingmate

int main(int argc, char** argv) try {
  wingmate::measure_rooms(argc > 1 ? std::stoi(argv[1]) : 1000,
                          argc > 2 ? std::max(std::stoi(argv[2]), 1) : 10);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
