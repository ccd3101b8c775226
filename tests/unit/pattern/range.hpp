// A barrage with one pattern, and shorthand for writing BulletML in tests.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <stdexcept>
#include <string>
#include <tuple>

#include "shared/pattern/barrage.hpp"
#include "shared/pattern/compiler.hpp"

namespace wingmate {

inline void PrintTo(Vec2 v, std::ostream* out) { *out << '(' << v.x << ", " << v.y << ')'; }

}  // namespace wingmate

namespace wingmate::pattern::testing {

using Xml = std::string;

inline constexpr Vec2 kGun{240, 160};

inline Xml tag(const std::string& name, const Xml& inside = "", const std::string& attributes = "") {
  return fmt::format("<{0} {1}>{2}</{0}>", name, attributes, inside);
}
inline Xml typed(const std::string& name, const std::string& value, const std::string& type) {
  return tag(name, value, "type='" + type + "'");
}
inline Xml named(const std::string& name, const std::string& label, const Xml& inside = "") {
  return tag(name, inside, "label='" + label + "'");
}
inline Xml direction(const std::string& value, const std::string& type = "absolute") {
  return typed("direction", value, type);
}
inline Xml speed(const std::string& value, const std::string& type = "absolute") {
  return typed("speed", value, type);
}
inline Xml wait(const std::string& ticks) { return tag("wait", ticks); }
inline Xml repeat(const std::string& times, const Xml& body) {
  return tag("repeat", tag("times", times) + tag("action", body));
}
inline Xml change(const std::string& name, const Xml& goal, const std::string& term) {
  return tag(name, goal + tag("term", term));
}
inline Xml fire(const Xml& how = "", const Xml& script = "") {
  return tag("fire", how + tag("bullet", script.empty() ? "" : tag("action", script)));
}
inline Xml file(const Xml& top, const Xml& definitions = "") {
  return tag("bulletml", named("action", "top", top) + definitions);
}

/// Plain bullets, and bullets that turn, drift, split and vanish, all at random.
inline Xml medley() {
  const Xml anywhere = direction("$rand * 720 - 360") + speed("0.5 + $rand * 4");
  const Xml seed = change("changeDirection", direction("$rand * 6 - 3", "sequence"), "$rand * 40") +
                   change("accel", tag("horizontal", "$rand - 0.5") + tag("vertical", "$rand"), "20") +
                   repeat("3", wait("$rand * 20") + fire(direction("$rand * 10", "aim"),
                                                         change("changeSpeed", speed("6"), "9"))) +
                   tag("vanish");
  return file(change("changeSpeed", speed("0.2"), "30") +
              repeat("999", repeat("11", fire(anywhere)) + fire(anywhere, seed) + wait("1")));
}

struct Range {
  std::vector<Pattern> library;
  Surroundings surroundings{.rank = 0.5, .targets = {Vec2{240, 600}, Vec2{440, 160}}};
  Barrage barrage;
  EmitterId emitter;

  /// A bullet's look is the number of its label.
  explicit Range(const Xml& xml, const EmitterSpec& spec = {.position = kGun}) {
    Result<Program> program = compile(xml, "test.xml");
    if (!program) throw std::invalid_argument(program.error());
    library.push_back({std::make_shared<const Program>(*program)});
    while (library[0].looks.size() < program->bullet_labels.size())
      library[0].looks.push_back(library[0].looks.size());
    emitter = barrage.start(library, spec);
  }

  Range& run(int ticks) {
    for (int i = 0; i < ticks; ++i) barrage.step(library, surroundings);
    return *this;
  }

  [[nodiscard]] std::size_t size() const { return barrage.size(); }
  [[nodiscard]] bool is_valid() const { return barrage.is_valid(library, library[0].looks.size()); }
  [[nodiscard]] std::vector<Vec2> positions() const { return sorted(&Barrage::position); }
  [[nodiscard]] std::vector<Vec2> velocities() const { return sorted(&Barrage::velocity); }

  static bool before(Vec2 a, Vec2 b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); }

  /// From left to right.
  [[nodiscard]] std::vector<Vec2> sorted(Vec2 (Barrage::*of)(std::size_t) const) const {
    std::vector<Vec2> all(size());
    for (std::size_t i = 0; i < size(); ++i) all[i] = (barrage.*of)(i);
    std::sort(all.begin(), all.end(), before);
    return all;
  }
};

MATCHER_P2(IsAbout, x, y, "") { return within(arg, {static_cast<float>(x), static_cast<float>(y)}, 1e-3F); }

}  // namespace wingmate::pattern::testing
