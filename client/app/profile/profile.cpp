#include "client/app/profile/profile.hpp"

#include <algorithm>
#include <random>

#include "shared/protocol/room_code.hpp"

namespace wingmate::app {
namespace {

Result<std::filesystem::path> inside(const Result<std::filesystem::path>& folder, std::string_view name) {
  return folder.map([&](const std::filesystem::path& path) { return path / name; });
}

template <class Value>
void remember(Kept<Memory>& memory, Latest<Value> Memory::*field, const Latest<Value>& latest) {
  if ((*memory).*field != latest) memory.change([field, latest](Memory& next) { next.*field = latest; });
}

/// An outdated choice would otherwise come back into force if the player went back to the old setting.
template <class Value>
void forget_if_outdated(Kept<Memory>& memory, Latest<Value> Memory::*field, std::optional<Value> setting) {
  if (((*memory).*field).is_outdated_by(setting)) remember(memory, field, {});
}

}  // namespace

Profile::Profile(const Result<std::filesystem::path>& config, const Result<std::filesystem::path>& data)
    : settings(inside(config, "settings.toml")),
      memory(inside(data, "state.toml")),
      records(inside(data, "scores.toml")),
      screenshots(inside(data, "screenshots")),
      seats(inside(data, "seats")),
      packs(inside(data, "packs")),
      art_cache(inside(data, "art-cache")),
      replays(inside(data, "replays")),
      videos(inside(data, "videos")) {
  forget_if_outdated(memory, &Memory::ship, settings->ship);
  forget_if_outdated(memory, &Memory::difficulty, settings->difficulty);
  forget_if_outdated(memory, &Memory::teach_controls, settings->teach_controls);
}

sim::ShipKind Profile::ship() const {
  return memory->ship.over(settings->ship).value_or(sim::ShipKind::Spread);
}

content::Difficulty Profile::difficulty() const {
  return memory->difficulty.over(settings->difficulty).value_or(content::Difficulty::Normal);
}

bool Profile::teaches_controls() const {
  return memory->teach_controls.over(settings->teach_controls).value_or(true);
}

std::vector<transport::Address> Profile::recent_servers() const {
  std::vector<transport::Address> servers = memory->recent_servers;
  for (const transport::Address& listed : settings->recent_servers) {
    const auto is_listed = [&](const transport::Address& server) { return is_same_server(server, listed); };
    if (std::ranges::none_of(servers, is_listed)) servers.push_back(listed);
  }
  return servers;
}

std::string Profile::host_code() {
  if (memory->host_code.empty()) remember_host_code(protocol::make_room_code(std::random_device{}()));
  return memory->host_code;
}

void Profile::remember_host_code(const std::string& code) {
  memory.change([code](Memory& next) { next.host_code = code; });
}

void Profile::remember_ship(sim::ShipKind ship) {
  // A pack's ship means nothing in the next game.
  if (static_cast<std::size_t>(ship) < content::kOwnShipKeys.size())
    remember(memory, &Memory::ship, {ship, settings->ship});
}

void Profile::remember_difficulty(content::Difficulty difficulty) {
  remember(memory, &Memory::difficulty, {difficulty, settings->difficulty});
}

void Profile::remember_teaching(bool teaches) {
  remember(memory, &Memory::teach_controls, {teaches, settings->teach_controls});
}

void Profile::choose_ship(sim::ShipKind ship) {
  settings.change([ship](Settings& next) { next.ship = ship; });
  remember(memory, &Memory::ship, {});
}

void Profile::save() {
  settings.save();
  memory.save();
  records.save();
}

std::vector<std::string> Profile::take_problems() {
  std::vector<std::string> problems;
  for (const auto& some : {settings.take_problems(), memory.take_problems(), records.take_problems()})
    problems.insert(problems.end(), some.begin(), some.end());
  return problems;
}

}  // namespace wingmate::app
