#include "client/app/profile/toml_fields.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "shared/core/text.hpp"

namespace wingmate::app {

void read_into(std::optional<bool>& field, const content::TomlValue& value) {
  if (value) field = value.flag();
}

void read_into(std::optional<sim::ShipKind>& field, const content::TomlValue& value) {
  if (value) field = static_cast<sim::ShipKind>(value.choice(content::kOwnShipKeys));
}

void read_into(std::optional<content::Difficulty>& field, const content::TomlValue& value) {
  if (value) field = static_cast<content::Difficulty>(value.choice(content::kDifficultyNames));
}

void read_into(std::vector<transport::Address>& field, const content::TomlValue& value) {
  if (value) field = read_addresses(value, kMostRecentServers, transport::parse_address);
}

std::vector<transport::Address> read_addresses(const content::TomlValue& list, std::size_t most,
                                               Result<transport::Address> (*parse)(std::string_view)) {
  constexpr std::size_t kMostAddressBytes = 400;
  std::vector<transport::Address> addresses;
  for (const content::TomlValue& item : list.items(most)) {
    const Result<transport::Address> address = parse(item.text(kMostAddressBytes));
    if (!address) item.refuse(address.error());
    addresses.push_back(*address);
  }
  return addresses;
}

std::string toml_quoted(std::string_view text) {
  std::ostringstream out;
  out << std::quoted(printable(text, text.size()));
  return out.str();
}

std::string to_toml(bool flag) { return flag ? "true" : "false"; }

std::string to_toml(sim::ShipKind ship) {
  return toml_quoted(content::kOwnShipKeys[static_cast<std::size_t>(ship)]);
}

std::string to_toml(content::Difficulty difficulty) { return toml_quoted(name_of(difficulty)); }

std::string to_toml(sim::Mode mode) { return toml_quoted(name_of(mode)); }

std::string to_toml(const std::vector<transport::Address>& servers) {
  std::vector<std::string> texts;
  texts.reserve(servers.size());
  for (const transport::Address& server : servers) texts.push_back(to_string(server));
  return toml_list(std::move(texts));
}

std::string toml_list(std::vector<std::string> texts) {
  std::ranges::transform(texts, texts.begin(), toml_quoted);
  return fmt::format("[{}]", fmt::join(texts, ", "));
}

}  // namespace wingmate::app
