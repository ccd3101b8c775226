#include "shared/content/content.hpp"

#include <algorithm>

namespace wingmate::content {
namespace {

bool is_offered(const Content& content, const ShipModel& ship, std::uint32_t stage) {
  return !ship.stage || *ship.stage == stage ||
         std::max(*ship.stage, stage) < content.source.outline.campaign_length;
}

}  // namespace

const ShipModel& Content::ship_offered(std::uint32_t stage, std::size_t choice) const {
  for (const ShipModel& ship : ships) {
    if (is_offered(*this, ship, stage) && choice-- == 0) return ship;
  }
  return ships.front();
}

std::size_t Content::count_ships_offered(std::uint32_t stage) const {
  const std::size_t count =
      std::ranges::count_if(ships, [&](const ShipModel& ship) { return is_offered(*this, ship, stage); });
  return std::min(count, kMostShipsOffered);
}

}  // namespace wingmate::content
