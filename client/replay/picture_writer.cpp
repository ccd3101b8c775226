#include "client/replay/picture_writer.hpp"

#include <numbers>

#include "client/replay/legend.hpp"
#include "client/replay/lists.hpp"

namespace wingmate::replay {
namespace {

Trace steady(double identity) { return {identity, identity}; }

/// With an irrational weight, two places seldom share a number.
Trace moving(Vec2 centre, Vec2 velocity, double kind = 0) {
  const auto number = [kind](Vec2 place) { return place.x + place.y * std::numbers::phi + kind * 1e4; };
  return {number(centre - velocity), number(centre)};
}

Trace trace_of(const Bullet& bullet, std::size_t /*row*/) {
  return moving(bullet.centre, bullet.velocity, bullet.look);
}
Trace trace_of(const picture::Shot& shot, std::size_t /*row*/) { return moving(shot.centre, shot.velocity); }
Trace trace_of(const picture::Pickup& pickup, std::size_t /*row*/) {
  return moving(pickup.centre, pickup.velocity);
}
Trace trace_of(const picture::Foe& foe, std::size_t /*row*/) { return steady(foe.id); }
Trace trace_of(const picture::Explosion& explosion, std::size_t /*row*/) { return steady(explosion.seed); }
/// An event lasts one tick, so it matches none before it.
Trace trace_of(const sim::Event& /*event*/, std::size_t /*row*/) { return {-1, 1}; }
Trace trace_of(const auto& /*thing*/, std::size_t row) { return steady(static_cast<double>(row)); }

void drop_repeats(std::vector<std::string_view>& names) {
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
}

}  // namespace

class PictureWriter::Sampler {
 public:
  Sampler(PictureWriter& writer, List& list, Thing& thing)
      : words_(writer.words_),
        samples_(thing.samples),
        tolerances_(list.tolerances.empty() ? &list.tolerances : nullptr) {}

  static void enter(std::string_view /*name*/) {}
  static void leave() {}

  void number(double value, const Measure& measure) {
    const double units = std::clamp(value, measure.least, measure.most) / measure.unit;
    measure.error > 0 ? add(units, {measure.error, true}) : add(std::round(units), kExact);
  }
  void word(std::string_view word) {
    const auto known = words_.find(word);
    add(static_cast<double>(
            (known != words_.end() ? known : words_.emplace(word, words_.size()).first)->second),
        kExact);
  }
  void choice(std::size_t index, Choices /*choices*/) { add(static_cast<double>(index), kExact); }

 private:
  /// Close enough that rounding gives the number back.
  static constexpr Tolerance kExact{0.49};

  void add(double sample, Tolerance tolerance) {
    samples_.push_back(sample);
    if (tolerances_ != nullptr) tolerances_->push_back(tolerance);
  }

  std::map<std::string, std::size_t, std::less<>>& words_;
  std::vector<double>& samples_;
  std::vector<Tolerance>* tolerances_;
};

template <class T>
void PictureWriter::add_list(List& list, std::span<T> things, std::size_t second_begins, const auto&... how) {
  std::vector<Trace> traces(things.size());
  for (std::size_t row = 0; row < things.size(); ++row) traces[row] = trace_of(things[row], row);
  const std::span<const std::uint32_t> numbers = list.tracker.follow(traces, second_begins);
  for (std::size_t row = 0; row < things.size(); ++row) {
    if (numbers[row] == list.things.size()) list.things.push_back({{frames_, 0}});
    Thing& thing = list.things[numbers[row]];
    ++thing.life.frames;
    Sampler sampler(*this, list, thing);
    Visitor(sampler).visit(things[row], how...);
  }
  size_ += things.size() * list.tolerances.size();
}

void PictureWriter::add(Frame& frame) {
  picture::Picture& picture = frame.picture;
  drop_repeats(picture.upcoming.foe_sprites);
  drop_repeats(picture.upcoming.scenery_sprites);
  picture.events.erase(std::unique(picture.events.begin(), picture.events.end()), picture.events.end());

  lists_.resize(own_legend().size());
  auto list = lists_.begin();
  add_list(*list++, std::span(&frame, 1), 0);
  for_each_list(frame, [&](std::string_view name, auto& things, std::size_t most, const auto&... how) {
    const std::size_t second_begins = name == kBulletList ? picture.bullets.spans[0].size() : 0;
    add_list(*list++, std::span(things).first(std::min(things.size(), most)), second_begins, how...);
  });
  ++frames_;
}

void PictureWriter::write_list(const List& list, Writer& writer) {
  writer.write_varint(list.things.size());
  Tick last_birth = 0;
  for (const Thing& thing : list.things)
    writer.write_varint(thing.life.born - std::exchange(last_birth, thing.life.born));
  for (const Thing& thing : list.things) writer.write_varint(thing.life.frames - 1);

  const std::size_t width = list.tolerances.size();
  std::vector<Column> columns(width);
  std::vector<double> samples;
  for (const Thing& thing : list.things) {
    samples.resize(thing.life.frames);
    for (std::size_t index = 0; index < width; ++index) {
      for (std::size_t age = 0; age < samples.size(); ++age)
        samples[age] = thing.samples[age * width + index];
      columns[index].add(samples, list.tolerances[index]);
    }
  }
  for (const Column& column : columns) column.write(writer);
}

Bytes PictureWriter::write() const {
  std::vector<std::string> words(words_.size());
  for (const auto& [word, index] : words_) words[index] = word;
  Bytes bytes;
  Writer writer{bytes};
  writer(words);
  for (const List& list : lists_) write_list(list, writer);
  return bytes;
}

}  // namespace wingmate::replay
