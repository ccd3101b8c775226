// A router that speaks NAT-PMP (RFC 6886).
#include <natpmp.h>

#include <bit>
#include <thread>

#include "shared/core/time.hpp"
#include "shared/reach/router.hpp"

namespace wingmate::reach {
namespace {

/// Time for two tries, since most routers never answer. The library would go on for two minutes.
constexpr Duration kNatpmpSearchTime = std::chrono::milliseconds(500);
/// For a router that is known to.
constexpr Duration kNatpmpPatience = std::chrono::seconds(3);
constexpr Duration kNatpmpPollInterval = std::chrono::milliseconds(5);

/// A socket for one request, so that no late answer is taken for the next one's.
class NatpmpExchange {
 public:
  explicit NatpmpExchange(const std::optional<Ip>& gateway)
      : open_(initnatpmp(&state_, gateway ? 1 : 0, std::bit_cast<in_addr_t>(gateway.value_or(Ip{}).v4())) ==
              0) {}
  NatpmpExchange(const NatpmpExchange&) = delete;
  ~NatpmpExchange() { closenatpmp(&state_); }

  [[nodiscard]] std::optional<Ip> gateway() const {
    return open_ ? std::optional(Ip::from_v4(std::bit_cast<Ip::V4>(state_.gateway))) : std::nullopt;
  }

  Result<natpmpresp_t> ask_address(Duration patience) {
    return await(sendpublicaddressrequest(&state_), NATPMP_RESPTYPE_PUBLICADDRESS, patience);
  }
  Result<natpmpresp_t> ask_mapping(std::uint16_t port, const Lease& wanted) {
    return await(sendnewportmappingrequest(&state_, NATPMP_PROTOCOL_UDP, port, wanted.outside_port,
                                           static_cast<std::uint32_t>(wanted.length.count())),
                 NATPMP_RESPTYPE_UDPPORTMAPPING, kNatpmpPatience);
  }

 private:
  Result<natpmpresp_t> await(int sent, std::uint16_t type, Duration patience) {
    natpmpresp_t answer{};
    int status = sent < 0 ? sent : NATPMP_TRYAGAIN;
    for (const Time deadline = Clock::now() + patience;
         status == NATPMP_TRYAGAIN && Clock::now() < deadline;) {
      std::this_thread::sleep_for(kNatpmpPollInterval);
      status = readnatpmpresponseorretry(&state_, &answer);
    }
    if (status == 0 && answer.type == type) return answer;
    if (answer.resultcode != 0) return fail("the router refused (NAT-PMP error {})", answer.resultcode);
    return fail("the router did not answer");
  }

  natpmp_t state_{};
  bool open_;
};

class NatpmpRouter final : public Router {
 public:
  explicit NatpmpRouter(const Ip& gateway) : gateway_(gateway) {}

  Result<Ip> outside_ip() override {
    return NatpmpExchange(gateway_).ask_address(kNatpmpPatience).map([](const natpmpresp_t& answer) {
      return Ip::from_v4(std::bit_cast<Ip::V4>(answer.pnu.publicaddress.addr));
    });
  }

  Result<Lease> map(std::uint16_t port, const Lease& wanted) override {
    const Result<natpmpresp_t> answer = NatpmpExchange(gateway_).ask_mapping(port, wanted);
    if (!answer) return tl::unexpected(answer.error());
    const auto& granted = answer->pnu.newportmapping;
    if (granted.privateport != port) return fail("the router answered about another port");
    return Lease{granted.mappedpublicport, std::chrono::seconds(granted.lifetime)};
  }

  void unmap(std::uint16_t port, std::uint16_t /*outside_port*/) override { std::ignore = map(port, {}); }

 private:
  Ip gateway_;
};

}  // namespace

std::optional<Ip> default_gateway() { return NatpmpExchange(std::nullopt).gateway(); }

std::unique_ptr<Router> find_natpmp_router(const Ip& gateway) {
  if (!NatpmpExchange(gateway).ask_address(kNatpmpSearchTime)) return nullptr;
  return std::make_unique<NatpmpRouter>(gateway);
}

}  // namespace wingmate::reach
