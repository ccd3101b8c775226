// The words and figures in a picture: the HUD's values, and the banners across the field.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "client/picture/countdown.hpp"
#include "shared/core/field.hpp"

namespace wingmate::picture {

/// What one player did in this stage.
struct Tally {
  std::uint32_t kills = 0;
  std::uint32_t grazes = 0;
  std::uint32_t revives = 0;
  std::uint32_t bombs = 0;
  std::uint32_t lives_lost = 0;
};

struct Player {
  std::string_view ship;  ///< Its sprite.
  std::string_view ship_name;
  bool seated = false;
  bool away = false;
  bool down = false;

  int lives = 0;
  int bombs = 0;
  int most_in_stock = 1;
  int power = 0;
  int power_per_level = 1;
  int most_power = 1;
  Tally tally;

  [[nodiscard]] bool in_play() const { return seated && !away && !down; }
};

struct Team {
  std::uint64_t score = 0;
  std::optional<std::uint64_t> next_life;  ///< The score that pays it.
  int chain = 0;
  int multiplier = 1;
  Countdown chain_time;  ///< The chain runs down once this is over.
  int best_chain = 0;    ///< In this stage.
  std::uint32_t stage_bonus = 0;

  float gauge = 0;  ///< From 0 to 1.
  Countdown overdrive;
  bool doubled = false;
  Countdown answer;  ///< The overdrive can be doubled while this runs.
  Seat caller = 0;
};

struct BossBar {
  std::string_view name;
  std::size_t later_attacks = 0;
  float health = 0;  ///< From 1 to 0. It fills again between attacks.
  bool in_crossfire = false;

  struct Attack {
    std::string_view name;
    Countdown time;
    bool outlast = false;
    std::optional<std::uint32_t> bonus;  ///< None once it is forfeit.
  };
  std::optional<Attack> attack;  ///< None between attacks.
};

struct Hud {
  PerSeat<Player> players;
  Team team;
  std::string_view stage;
  std::string_view difficulty;
  Tick elapsed = 0;                ///< In the whole run.
  float progress = 0;              ///< Through the stage, from 0 to 1.
  std::vector<float> boss_places;  ///< On the same scale.
  std::optional<BossBar> boss;
};

struct Banners {
  struct StageTitle {
    std::optional<std::uint32_t> number;  ///< From 1, if the stage is one of a series.
    std::string_view subtitle;
    Countdown shown;
  };
  struct Line {
    std::string_view speaker;
    std::string_view words;
    Countdown shown;
  };
  struct Warning {
    std::string_view boss;
    Countdown shown;
  };
  /// The one ship here is down, and only its partner, who is away, could bring it back.
  struct Stranded {
    Seat awaited = 0;
    Countdown patience;
  };
  struct Ending {
    Tick age = 0;
    std::optional<char> grade;  ///< None in practice.
    std::uint32_t continues = 0;
  };

  bool playing = false;  ///< A stage is under way, so captions have the field to themselves.
  std::optional<StageTitle> stage_title;
  std::optional<Warning> warning;
  std::optional<Line> line;
  std::optional<Countdown> results;
  std::optional<Stranded> stranded;
  std::optional<Countdown> game_over;
  std::optional<Ending> ending;
  Tick resume = 0;  ///< Until play goes on after a pause.
};

}  // namespace wingmate::picture
