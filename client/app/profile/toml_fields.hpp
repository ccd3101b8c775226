// How the values that the player's files have in common are read and written.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/content/toml_value.hpp"
#include "shared/sim/input.hpp"
#include "shared/sim/rules.hpp"
#include "shared/transport/address.hpp"

namespace wingmate::app {

inline constexpr std::size_t kMostRecentServers = 6;

/// Each of these leaves `field` as it is if there is no value.
void read_into(std::optional<bool>& field, const content::TomlValue& value);
void read_into(std::optional<sim::ShipKind>& field, const content::TomlValue& value);
void read_into(std::optional<content::Difficulty>& field, const content::TomlValue& value);
void read_into(std::vector<transport::Address>& field, const content::TomlValue& value);

[[nodiscard]] std::vector<transport::Address> read_addresses(
    const content::TomlValue& list, std::size_t most, Result<transport::Address> (*parse)(std::string_view));

/// `text` as a TOML string.
[[nodiscard]] std::string toml_quoted(std::string_view text);
[[nodiscard]] std::string to_toml(bool flag);
[[nodiscard]] std::string to_toml(sim::ShipKind ship);
[[nodiscard]] std::string to_toml(content::Difficulty difficulty);
[[nodiscard]] std::string to_toml(sim::Mode mode);
[[nodiscard]] std::string to_toml(const std::vector<transport::Address>& servers);
[[nodiscard]] std::string toml_list(std::vector<std::string> texts);

}  // namespace wingmate::app
