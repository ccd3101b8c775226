#include "shared/content/arms_reader.hpp"

namespace wingmate::content {
namespace {

Look read_look(const TomlValue& value, Look usual) {
  const Result<Look> look = parse_look(value.text_or(""), usual);
  if (!look) value.refuse(look.error());
  return *look;
}

std::vector<pattern::LookId> read_looks(const TomlValue& gun, const std::vector<std::string>& labels) {
  const Look usual = read_look(gun["look"], {});
  std::vector<pattern::LookId> looks(labels.size(), id_of(usual));
  const std::vector<TomlValue> given = gun["looks"].members(kMostKinds);
  std::map<std::string_view, const TomlValue*> unmatched;
  for (const TomlValue& labelled : given) unmatched[labelled.key()] = &labelled;
  for (std::size_t i = 1; i < labels.size(); ++i) {
    if (const auto match = unmatched.extract(labels[i])) looks[i] = id_of(read_look(*match.mapped(), usual));
  }
  if (!unmatched.empty()) {
    const auto [label, labelled] = *unmatched.begin();
    labelled->refuse(
        fmt::format("the pattern has no bullet labelled \"{}\"{}", label,
                    suggestion(label, std::span<const std::string_view>(views_of(labels)).subspan(1))));
  }
  return looks;
}

Tick read_stop(const TomlValue& table, Tick start) {
  const Tick stop = table["stop"] ? ticks_or(table["stop"], 0) : kNever;
  if (stop <= start) table["stop"].refuse(R"("stop" must come after "start")");
  return stop;
}

Gun read_gun(StageFile& file, const TomlValue& table) {
  const auto fired = file.program(table["pattern"]);
  file.count_entries(table, fired->bullet_labels.size());
  Gun gun{.pattern = static_cast<std::uint32_t>(file.content.patterns.size()),
          .offset = read_offset(table["offset"]),
          .aim = table["aim"].choice_or(Aim::Alternate, kAimNames),
          .start = ticks_or(table["start"], 0),
          .repeats = table["repeat"].flag_or(true),
          .mirrored = table["mirror"].flag_or(false),
          .condition = read_condition(table)};
  gun.stop = read_stop(table, gun.start);
  file.content.patterns.push_back({fired, read_looks(table, fired->bullet_labels)});
  return gun;
}

/// Without `every` there is one round.
Rounds read_rounds(const TomlValue& table, Tick length) {
  Rounds rounds{.start = ticks_or(table["start"], 0)};
  rounds.stop = read_stop(table, rounds.start);
  if (table["every"]) rounds.every = ticks_or(table["every"], 0);
  if (rounds.every < length) {
    table["every"].refuse(fmt::format(R"("every" must be at least the {:.2f} seconds that one round takes)",
                                      static_cast<double>(length) / kTicksPerSecond));
  }
  return rounds;
}

LaserGun read_laser(const TomlValue& table) {
  table.expect_keys({"offset", "aim", "angle", "turn", "sweep", "count", "apart", "width", "colour",
                     "warning", "seconds", "start", "stop", "every", "players", "from", "to"});
  LaserGun laser{.offset = read_offset(table["offset"]),
                 .angle = float_or(table["angle"], table["aim"] ? 0 : 180, -360, 360),
                 .turn = float_or(table["turn"], 0, -360, 360),
                 .sweep = rate_or(table["sweep"], 0, -90, 90),
                 .count = static_cast<int>(table["count"].integer_or(1, 1, 24)),
                 .width = float_or(table["width"], 16, 6, 200),
                 .colour = table["colour"].choice_or(Colour::Pink, kColourNames),
                 .warning = ticks_or(table["warning"], 1, 0.5, 10),
                 .burn = ticks_or(table["seconds"], 1, 0.1, 600),
                 .condition = read_condition(table)};
  if (table["aim"]) laser.aim = table["aim"].choice_or(Aim::Alternate, kAimNames);
  laser.apart = float_or(table["apart"], 360.0 / laser.count, 0, 360);
  // A wheel of an even count would otherwise have a gap at its angle.
  if (!table["apart"] && laser.count % 2 == 0) laser.angle += laser.apart / 2;
  laser.rounds = read_rounds(table, laser.warning + laser.burn);
  return laser;
}

MarkerCall read_marker(const TomlValue& table) {
  table.expect_keys(
      {"call", "aim", "at", "radius", "warning", "start", "stop", "every", "players", "from", "to"});
  MarkerCall call{.kind = static_cast<MarkerCall::Kind>(table["call"].choice(kMarkerKindNames)),
                  .aim = table["aim"].choice_or(Aim::Alternate, kAimNames),
                  .radius = float_or(table["radius"], 80, 30, 200),
                  .warning = ticks_or(table["warning"], 3, 1.5, 20),
                  .condition = read_condition(table)};
  if (const TomlValue at = table["at"]) {
    if (call.kind != MarkerCall::Kind::Together) at.refuse(R"("at" is only for a call "together")");
    call.place = read_offset(at);
    if (!on_field(*call.place)) at.refuse(R"("at" must be on the field)");
  }
  call.rounds = read_rounds(table, call.warning);
  return call;
}

}  // namespace

Arms read_arms(StageFile& file, const TomlValue& table) {
  const auto gun = [&](const TomlValue& item) {
    item.expect_keys({"pattern", "look", "looks", "offset", "aim", "start", "stop", "repeat", "mirror",
                      "players", "from", "to"});
    return read_gun(file, item);
  };
  return {read_each(table["guns"], kMostGuns, gun), read_each(table["lasers"], kMostLaserGuns, read_laser),
          read_each(table["markers"], kMostMarkerCalls, read_marker)};
}

std::vector<Gun> read_death_guns(StageFile& file, const TomlValue& list) {
  return read_each(list, kMostGuns, [&](const TomlValue& item) {
    item.expect_keys({"pattern", "look", "looks", "offset", "aim", "mirror", "players", "from", "to"});
    Gun gun = read_gun(file, item);
    gun.repeats = false;
    return gun;
  });
}

}  // namespace wingmate::content
