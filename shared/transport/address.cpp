#include "shared/transport/address.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "shared/core/text.hpp"
#include "shared/protocol/room_code.hpp"

namespace wingmate::transport {
namespace {

constexpr std::size_t kMostHostCharacters = 253;
constexpr std::size_t kMostQuotedCharacters = 40;
constexpr std::string_view kAddressForm = "write HOST, HOST:PORT or HOST:PORT/CODE";

/// Lower case, with the invisible characters that come along from chat windows turned into spaces.
std::string tidy_pasted(std::string_view pasted) {
  std::string text = lowercase(pasted);
  for (const std::string_view blank : {"\t", "\r", "\n", "\u00a0", "\u200b", "\u3000", "\ufeff"}) {
    for (std::size_t at = 0; (at = text.find(blank, at)) != std::string::npos;)
      text.replace(at, blank.size(), 1, ' ');
  }
  return text;
}

/// Removes the first `mark` and all that follows from `text`, and returns what followed.
std::optional<std::string_view> cut_after(std::string_view& text, char mark) {
  const std::size_t at = text.find(mark);
  if (at == std::string_view::npos) return std::nullopt;
  const std::string_view rest = trim(text.substr(at + 1));
  text = trim(text.substr(0, at));
  return rest;
}

bool is_word(std::string_view text, std::string_view punctuation, std::size_t most_characters) {
  return text.size() <= most_characters && std::all_of(text.begin(), text.end(), [&](char c) {
           return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') ||
                  punctuation.find(c) != std::string_view::npos;
         });
}

std::string quoted_part(std::string_view part) { return '"' + printable(part, kMostQuotedCharacters) + '"'; }

struct HostAndPort {
  std::string host;
  std::optional<std::string_view> port;
};

/// One spelling for each address, since that names the server in the known-servers file.
Result<HostAndPort> ipv6_host(std::string_view host, std::optional<std::string_view> port) {
  const auto ip = is_word(host, ":.%-_", kMostHostCharacters) ? parse_ip(std::string(host)) : std::nullopt;
  if (!ip) return fail("{} is not an IPv6 address: write it as [2001:db8::1]:PORT", quoted_part(host));
  return HostAndPort{ip_text(*ip), port};
}

Result<HostAndPort> split_host_and_port(std::string_view text) {
  if (text.starts_with('[')) {
    std::string_view inside = text.substr(1);
    std::optional<std::string_view> rest = cut_after(inside, ']');
    const auto port = rest ? cut_after(*rest, ':') : std::nullopt;
    return rest && rest->empty() ? ipv6_host(inside, port) : ipv6_host(text, std::nullopt);
  }
  if (std::count(text.begin(), text.end(), ':') > 1) return ipv6_host(text, std::nullopt);
  const auto port = cut_after(text, ':');
  if (text.empty()) return fail("the address has no host: {}", kAddressForm);
  if (!is_word(text, ".-_", kMostHostCharacters))
    return fail("{} is not a host name or an IP address: {}", quoted_part(text), kAddressForm);
  return HostAndPort{std::string(text), port};
}

}  // namespace

Result<Address> parse_address(std::string_view text) {
  const std::string tidied = tidy_pasted(text);
  std::string_view host = trim(tidied);
  if (host.find("://") != std::string_view::npos)
    return fail("an address is not a web link: {}", kAddressForm);
  const auto code = cut_after(host, '/');
  const auto parts = split_host_and_port(host);
  if (!parts) return tl::unexpected(parts.error());
  Address address{.host = parts->host};
  if (const std::optional<std::string_view>& port = parts->port) {
    const char* end = port->data() + port->size();
    const auto [stop, error] = std::from_chars(port->data(), end, address.port);
    if (error != std::errc{} || stop != end || address.port == 0) {
      return fail("{} is not a port: use a number from 1 to 65535", quoted_part(*port));
    }
  }
  if (code) {
    if (!is_word(*code, " -", protocol::kMostCodeCharacters)) {
      return fail("{} is not a room code: a code is a few letters and digits", quoted_part(*code));
    }
    address.code = protocol::canonical_code(*code);
  }
  return address;
}

std::string to_string(const Address& address) {
  const std::string host =
      address.host.find(':') == std::string::npos ? address.host : '[' + address.host + ']';
  return fmt::format("{}:{}{}{}", host, address.port, address.code.empty() ? "" : "/", address.code);
}

std::string to_string(const SocketAddress& address) {
  return to_string(Address{ip_text(address.ip), address.port});
}

}  // namespace wingmate::transport
