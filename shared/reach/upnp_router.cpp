// A router that is a UPnP Internet Gateway Device.
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include <array>

#include "shared/reach/router.hpp"

namespace wingmate::reach {
namespace {

/// The least that the protocol lets a router take.
constexpr int kSearchMilliseconds = 1000;
constexpr int kSearchHops = 1;
constexpr int kMostPortsTried = 8;
constexpr const char* kMappingName = "Wingmate";

constexpr int kPortTaken = 718;
constexpr int kOnlyPermanentLeases = 725;

/// Larger than any text that the library gives back.
using UpnpText = std::array<char, 128>;

/// Any device at home can answer a search and name any URL. Only the gateway itself is ever called.
bool is_url_at(const char* url, const Ip& gateway) {
  const std::string start = "http://" + ip_text(gateway);
  const std::string_view text = url == nullptr ? "" : url;
  return text.starts_with(start + ':') || text.starts_with(start + '/');
}

tl::unexpected<std::string> upnp_failure(int status) {
  if (status < 0) return fail("the router did not answer");
  if (status == kPortTaken) return fail("the router has given the port to something else");
  if (status == kOnlyPermanentLeases) return fail("the router would only open a port for good");
  return fail("the router refused (UPnP error {})", status);
}

class UpnpRouter final : public Router {
 public:
  UpnpRouter() = default;
  UpnpRouter(const UpnpRouter&) = delete;
  ~UpnpRouter() override { FreeUPNPUrls(&urls_); }

  [[nodiscard]] bool read_description(const char* url, const Ip& gateway) {
    return is_url_at(url, gateway) &&
           UPNP_GetIGDFromUrl(url, &urls_, &device_, own_ip_.data(), static_cast<int>(own_ip_.size())) == 1 &&
           *service() != '\0' && is_url_at(urls_.controlURL, gateway);
  }

  Result<Ip> outside_ip() override {
    UpnpText text{};
    if (const int status = UPNP_GetExternalIPAddress(urls_.controlURL, service(), text.data()); status != 0)
      return upnp_failure(status);
    // Some leave it empty when they are behind another router.
    return parse_ip(text.data()).value_or(Ip{});
  }

  Result<Lease> map(std::uint16_t port, const Lease& wanted) override {
    const std::string inside = std::to_string(port);
    const std::string seconds = std::to_string(wanted.length.count());
    int status = kPortTaken;
    Lease lease = wanted;
    for (int tried = 0; tried < kMostPortsTried && status == kPortTaken; ++tried) {
      const int step = wanted.outside_port > UINT16_MAX - kMostPortsTried ? -1 : 1;
      lease.outside_port = static_cast<std::uint16_t>(wanted.outside_port + step * tried);
      const std::string outside = std::to_string(lease.outside_port);
      if (is_taken(outside, inside)) continue;
      status = UPNP_AddPortMapping(urls_.controlURL, service(), outside.c_str(), inside.c_str(),
                                   own_ip_.data(), kMappingName, "UDP", nullptr, seconds.c_str());
    }
    if (status != 0) return upnp_failure(status);
    if (is_permanent(std::to_string(lease.outside_port))) lease.length = std::chrono::seconds::max();
    return lease;
  }

  void unmap(std::uint16_t /*port*/, std::uint16_t outside_port) override {
    UPNP_DeletePortMapping(urls_.controlURL, service(), std::to_string(outside_port).c_str(), "UDP", nullptr);
  }

 private:
  [[nodiscard]] const char* service() const { return device_.first.servicetype; }

  struct Entry {
    UpnpText ip, port, name, enabled, seconds;
  };

  [[nodiscard]] std::optional<Entry> entry_for(const std::string& outside) const {
    Entry entry{};
    const int status = UPNP_GetSpecificPortMappingEntry(
        urls_.controlURL, service(), outside.c_str(), "UDP", nullptr, entry.ip.data(), entry.port.data(),
        entry.name.data(), entry.enabled.data(), entry.seconds.data());
    return status == 0 ? std::optional(entry) : std::nullopt;
  }

  /// Some routers would overwrite another's mapping. One that is just like ours was left by a crash.
  [[nodiscard]] bool is_taken(const std::string& outside, const std::string& inside) const {
    const std::optional<Entry> entry = entry_for(outside);
    return entry && (std::string_view(entry->ip.data()) != own_ip_.data() || entry->port.data() != inside ||
                     std::string_view(entry->name.data()) != kMappingName);
  }

  /// Some routers agree to any lease, and then keep the mapping for good.
  [[nodiscard]] bool is_permanent(const std::string& outside) const {
    const std::optional<Entry> entry = entry_for(outside);
    return entry && std::string_view(entry->seconds.data()) == "0";
  }

  UPNPUrls urls_{};
  IGDdatas device_{};
  UpnpText own_ip_{};
};

}  // namespace

std::unique_ptr<Router> find_upnp_router(const Ip& gateway) {
  constexpr std::array<const char*, 3> kKinds{"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                              "urn:schemas-upnp-org:device:InternetGatewayDevice:2", nullptr};
  const std::optional<Ip> own_ip = own_address_towards(gateway);
  if (!own_ip) return nullptr;
  const std::unique_ptr<UPNPDev, void (*)(UPNPDev*)> devices(
      upnpDiscoverDevices(kKinds.data(), kSearchMilliseconds, ip_text(*own_ip).c_str(), /*minissdpdsock=*/"",
                          UPNP_LOCAL_PORT_ANY, /*ipv6=*/0, kSearchHops, /*error=*/nullptr,
                          /*searchalltypes=*/1),
      freeUPNPDevlist);
  for (const UPNPDev* device = devices.get(); device != nullptr; device = device->pNext) {
    auto router = std::make_unique<UpnpRouter>();
    if (router->read_description(device->descURL, gateway)) return router;
  }
  return nullptr;
}

}  // namespace wingmate::reach
