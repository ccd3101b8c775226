#include "shared/reach/port_mapper.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <thread>

#include "shared/reach/ip_kinds.hpp"

namespace wingmate::reach {
namespace {

/// A router that was off, or has lost its line, may be back.
constexpr Duration kMappingRetryInterval = std::chrono::minutes(2);
constexpr Duration kShortestRenewalWait = std::chrono::seconds(1);

/// Mappings that routers hold or are being asked for. Threads outlive their mappers, so this is the
/// program's.
std::atomic<int> mappings_held = 0;

/// One mapping in one router, which ends with this object.
class HeldPort {
 public:
  HeldPort(std::unique_ptr<Router> router, std::uint16_t port) : router_(std::move(router)), port_(port) {
    ++mappings_held;
  }
  HeldPort(const HeldPort&) = delete;
  ~HeldPort() {
    if (lease_) router_->unmap(port_, lease_->outside_port);
    --mappings_held;
  }

  /// Makes the mapping, or renews it.
  Mapping request() {
    const Result<Ip> ip = router_->outside_ip();
    if (!ip) return tl::unexpected(ip.error());
    if (!ip->is_v4() || !is_public(*ip))
      return fail("the router is behind another, so a port in it is of no use");
    const Result<Lease> lease =
        router_->map(port_, {lease_ ? lease_->outside_port : port_, PortMapper::kLease});
    if (!lease) return tl::unexpected(lease.error());
    lease_ = *lease;
    if (lease->outside_port == 0 || lease->length.count() <= 0) return fail("the router opened no port");
    if (lease->length > kLongestLease) return fail("the router would keep the port open for too long");
    return SocketAddress{*ip, lease->outside_port};
  }

  [[nodiscard]] Duration renewal_wait() const {
    return std::clamp<Duration>(Duration(lease_.value_or(Lease{}).length) / 2, kShortestRenewalWait,
                                PortMapper::kLease / 2);
  }

 private:
  static constexpr std::chrono::hours kLongestLease{1};

  std::unique_ptr<Router> router_;
  std::uint16_t port_;
  std::optional<Lease> lease_;
};

}  // namespace

class PortMapper::Worker {
 public:
  Worker(std::uint16_t port, std::vector<RouterFinder> finders) : port_(port), finders_(std::move(finders)) {}

  void run() {
    std::optional<HeldPort> held;
    do {
      std::optional<Mapping> outcome;
      if (held) outcome = held->request();
      // A router that has restarted may have to be found again.
      if (!outcome || !*outcome) outcome = start_afresh(held);
      publish(*outcome);
    } while (sleep(held ? held->renewal_wait() : kMappingRetryInterval));
  }

  void publish(const Mapping& mapping) {
    const std::lock_guard lock(mutex_);
    mapping_ = mapping;
  }

  void stop() { stop_.set_value(); }

  std::optional<Mapping> mapping() {
    const std::lock_guard lock(mutex_);
    return mapping_;
  }

 private:
  Mapping start_afresh(std::optional<HeldPort>& held) {
    held.reset();
    Mapping outcome = fail("no router answers UPnP or NAT-PMP");
    for (const RouterFinder& find : finders_) {
      std::unique_ptr<Router> router = stopping() ? nullptr : find();
      if (!router || stopping()) continue;
      outcome = held.emplace(std::move(router), port_).request();
      if (outcome) break;
      held.reset();
    }
    return outcome;
  }

  bool stopping() { return !sleep({}); }

  /// False once it is time to stop.
  bool sleep(Duration length) { return stopped_.wait_for(length) == std::future_status::timeout; }

  std::uint16_t port_;
  std::vector<RouterFinder> finders_;
  std::promise<void> stop_;
  std::future<void> stopped_ = stop_.get_future();
  std::mutex mutex_;
  std::optional<Mapping> mapping_;
};

std::vector<RouterFinder> usual_router_finders() {
  const auto at_gateway = [](auto find) {
    return [find] {
      const std::optional<Ip> gateway = default_gateway();
      return gateway ? find(*gateway) : nullptr;
    };
  };
  return {at_gateway(find_natpmp_router), at_gateway(find_upnp_router)};
}

PortMapper::PortMapper(const SocketAddress& listening, std::vector<RouterFinder> finders)
    : worker_(std::make_shared<Worker>(listening.port, std::move(finders))) {
  if (const Ip& ip = listening.ip; ip.is_any() || (ip.is_v4() && !ip.is_loopback())) {
    std::thread(&Worker::run, worker_).detach();
  } else {
    worker_->publish(fail("the game does not listen on the router's network"));
  }
}

PortMapper::~PortMapper() { worker_->stop(); }

std::optional<Mapping> PortMapper::mapping() const { return worker_->mapping(); }

void await_unmapping(Duration longest) {
  for (const Time deadline = Clock::now() + longest; mappings_held > 0 && Clock::now() < deadline;)
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
}

}  // namespace wingmate::reach
