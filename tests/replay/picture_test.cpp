#include "client/replay/lists.hpp"
#include "client/session/compose.hpp"
#include "shared/core/trig.hpp"
#include "tests/replay/rig.hpp"

namespace wingmate::replay {
namespace {

/// Each field of a thing, with how far a replay may be off in it.
struct Fields {
  std::vector<std::pair<double, double>> numbers;
  std::string words;

  static void enter(std::string_view /*name*/) {}
  static void leave() {}
  void number(double value, const Measure& measure) {
    numbers.emplace_back(value, measure.unit * std::max(measure.error, 0.5) + 1e-3);
  }
  void word(std::string_view word) { words += fmt::format("{}|", word); }
  void choice(std::size_t index, Choices choices) { word(choices[index]); }

  [[nodiscard]] bool is_near(const Fields& other) const {
    return words == other.words && std::ranges::equal(numbers, other.numbers, [](auto one, auto two) {
             return std::abs(one.first - two.first) <= one.second;
           });
  }
};

Fields fields_of(auto& thing, const auto&... how) {
  Fields fields;
  Visitor(fields).visit(thing, how...);
  return fields;
}

std::map<std::string_view, std::vector<Fields>> lists_of(Frame frame) {
  std::map<std::string_view, std::vector<Fields>> lists{{"frame", {fields_of(frame)}}};
  for_each_list(frame, [&](std::string_view name, auto& things, std::size_t /*most*/, const auto&... how) {
    for (auto& thing : things) lists[name].push_back(fields_of(thing, how...));
  });
  return lists;
}

void expect_same_bullets(const picture::Bullets& shown, const picture::Bullets& real) {
  ASSERT_EQ(shown.size(), real.size());
  for (std::size_t i = 0; i < real.size(); ++i) {
    const picture::Bullet wanted = real[i];
    const content::Shape shape = content::look_of(wanted.look).shape;
    bool found = false;
    for (std::size_t j = 0; j < shown.size() && !found; ++j) {
      const float turn = shortest_turn(bearing(shown[j].velocity) - bearing(wanted.velocity));
      found = shown[j].look == wanted.look && within(shown[j].centre, wanted.centre, 0.36F) &&
              (!picture::shows_direction(shape) || std::abs(turn) <= 3.01F);
    }
    ASSERT_TRUE(found) << "bullet " << i;
  }
}

TEST(PictureTrack, ShowsAllThatTheGameShowed) {
  const content::SharedContent content = support::proving_ground();
  std::set<std::string_view> lists_met;
  for (const sim::Rules& rules : {sim::Rules{}, sim::Rules{.seed = 1, .drill = sim::Drill{}}}) {
    const auto bomb = [](Tick tick, sim::TickInput& input) {
      if (tick % 700 == 699) input.seats[0].buttons |= sim::button::kBomb;
    };
    const support::Flown flown = support::record(content, 20 * kTicksPerSecond, rules, bomb);
    Projector projector = projected(flown.file);
    ASSERT_EQ(projector.replay().frames(), flown.scenes.size());
    for (Tick time = 0; time <= projector.last(); time += 23) {
      SCOPED_TRACE(time);
      projector.seek(time);
      const Frame& shown = projector.frame();
      Frame real{.buttons = shown.buttons};
      client::compose({*content, flown.scenes[time], flown.scenes[time]}, {}, real.picture);
      expect_same_bullets(shown.picture.bullets, real.picture.bullets);
      auto shown_lists = lists_of(shown);
      for (const auto& [name, things] : lists_of(real)) {
        lists_met.insert(name);
        if (!name.starts_with("next")) {
          ASSERT_EQ(shown_lists[name].size(), things.size()) << name;
        }
        for (const Fields& thing : things)
          ASSERT_TRUE(std::ranges::any_of(shown_lists[name], std::bind_front(&Fields::is_near, &thing)))
              << name;
      }
    }
  }
  EXPECT_THAT(lists_met, testing::IsSupersetOf(
                             {"foes", "shots", "explosions", "pickups", "bombs", "lasers", "markers"}));
}

TEST(PictureTrack, PlayingGivesEachEventOnceAndSeekingNone) {
  const support::Flown& flown = short_run();
  const auto kills = [](const sim::Events& events) {
    return std::ranges::count(events, sim::EventKind::EnemyDestroyed, &sim::Event::kind);
  };
  std::ptrdiff_t real = 0;
  for (const sim::Events& events : flown.events) real += kills(events);
  Projector projector = projected(flown.file);
  std::ptrdiff_t shown = 0;
  while (projector.time() < projector.last()) {
    projector.play_to(projector.time() + (projector.time() < 100 ? 0.4 : 7.3));
    shown += kills(projector.frame().picture.events);
  }
  EXPECT_GT(real, 0);
  EXPECT_EQ(shown, real);
  projector.seek(400);
  EXPECT_THAT(projector.frame().picture.events, testing::IsEmpty());
}

TEST(PictureTrack, HoldsTheButtonsAndGlidesBetweenTicks) {
  const auto drift = [](Tick /*tick*/, sim::TickInput& input) {
    input.seats[0].buttons = sim::button::kUp | sim::button::kFocus;
  };
  const support::Flown flown = support::record(support::proving_ground(), 60, {}, drift);
  Projector projector = projected(flown.file);
  projector.seek(30.5);
  const Buttons& held = projector.frame().buttons[0];
  EXPECT_TRUE(held.up && held.focus && !held.down && !held.fire);
  EXPECT_NEAR(projector.frame().picture.ships[0].centre.y,
              (flown.scenes[30].ships[0].position.y + flown.scenes[31].ships[0].position.y) / 2, 0.26);
}

TEST(PictureTrack, APauseTakesNoTimeInIt) {
  const auto pause = [](Tick tick, sim::TickInput& input) {
    input.seats[0].buttons = tick == 50 ? sim::button::kPause : tick == 800 ? sim::button::kConfirm : 0;
  };
  const support::Flown flown = support::record(support::proving_ground(), 1100, {}, pause);
  Projector projector = projected(flown.file);
  EXPECT_LT(projector.last(), 200);
  projector.seek(100);
  EXPECT_EQ(projector.frame().picture.run_time, 101);
}

TEST(PictureTrack, ALaterReleaseFindsColumnsAndChoicesByName) {
  const Bytes file = support::with_head(short_run().file, [](Head& head) {
    for (ListLegend& list : head.legend) {
      if (list.name == "shots") list.name = "since dropped";
      for (ColumnLegend& column : list.columns) {
        if (column.name == "hud.team.score") column.name = "since dropped";
        if (list.name == "foes" && column.name == "state") std::swap(column.choices[0], column.choices[1]);
      }
    }
  });
  const auto busy = std::ranges::find_if(short_run().scenes, [](const sim::Scene& scene) {
    return scene.score.points > 0 && !scene.shots.empty() && !scene.enemies.empty() &&
           scene.enemies[0].wreck == 0;
  });
  ASSERT_NE(busy, short_run().scenes.end());
  Projector projector = projected(file);
  projector.seek(busy->tick - 1);
  const picture::Picture& picture = projector.frame().picture;
  EXPECT_TRUE(picture.shots.empty());
  EXPECT_EQ(picture.hud.team.score, 0);
  EXPECT_EQ(picture.foes.at(0).state, picture::Foe::State::Wrecked);
  EXPECT_EQ(picture.hud.team.chain, busy->score.chain);
}

}  // namespace
}  // namespace wingmate::replay
