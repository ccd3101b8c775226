#include "client/replay/picture_reader.hpp"

#include "client/replay/lists.hpp"
#include "shared/core/text.hpp"

namespace wingmate::replay {
namespace {

constexpr std::size_t kMostWordCharacters = 200;

std::optional<std::size_t> index_of(const auto& items, const std::string& name, auto name_of) {
  const auto found = std::ranges::find(items, name, name_of);
  return found == items.end() ? std::nullopt : std::optional<std::size_t>(found - items.begin());
}

std::vector<Life> read_lives(Reader& reader, Tick frames) {
  std::vector<Life> lives(reader.read_varint(kMostStretchParts));
  Tick born = 0;
  for (Life& life : lives) life.born = born += static_cast<Tick>(reader.read_varint(frames - 1 - born));
  for (Life& life : lives) life.frames = 1 + static_cast<Tick>(reader.read_varint(frames - 1 - life.born));
  return lives;
}

}  // namespace

/// Fills in one thing.
class PictureReader::Filler {
 public:
  Filler(const PictureReader& reader, std::size_t list, std::span<const Source> sources, std::size_t thing,
         double age)
      : words_(reader.words_),
        legends_(reader.legend_[list].columns),
        columns_(reader.lists_[list].columns),
        source_(sources.begin()),
        thing_(thing),
        age_(age) {}

  static void enter(std::string_view /*name*/) {}
  static void leave() {}

  void number(double& value, const Measure& measure) {
    const std::optional<std::size_t> column = source_++->column;
    if (!column) return;
    const ColumnLegend& legend = legends_[*column];
    const double units = legend.glides ? columns_[*column].value(thing_, age_) : exact(*column);
    value = std::clamp(units * legend.unit, measure.least, measure.most);
  }
  void word(std::string_view& word) {
    if (const std::optional<std::size_t> index = next_index(words_.size())) word = words_[*index];
  }
  void choice(std::size_t& value, Choices /*choices*/) {
    const auto& choices = source_->choices;
    if (const std::optional<std::size_t> index = next_index(choices.size()))
      value = choices[*index].value_or(value);
  }

 private:
  [[nodiscard]] double exact(std::size_t column) const {
    return std::round(columns_[column].value(thing_, std::ceil(age_)));
  }
  std::optional<std::size_t> next_index(std::size_t count) {
    const std::optional<std::size_t> column = source_++->column;
    const double index = column ? exact(*column) : -1;
    if (index < 0 || index >= static_cast<double>(count)) return std::nullopt;
    return static_cast<std::size_t>(index);
  }

  std::span<const std::string> words_;
  std::span<const ColumnLegend> legends_;
  std::span<const Column> columns_;
  std::span<const Source>::iterator source_;
  std::size_t thing_;
  double age_;
};

PictureReader::PictureReader(Legend legend) : legend_(std::move(legend)) {
  for (const ListLegend& own : own_legend()) {
    ListSource& list = sources_.emplace_back(ListSource{index_of(legend_, own.name, &ListLegend::name)});
    if (!list.list) continue;
    const std::vector<ColumnLegend>& stored = legend_[*list.list].columns;
    for (const ColumnLegend& column : own.columns) {
      Source& source = list.columns.emplace_back(Source{index_of(stored, column.name, &ColumnLegend::name)});
      if (!source.column) continue;
      for (const std::string& choice : stored[*source.column].choices)
        source.choices.push_back(index_of(column.choices, choice, std::identity{}));
    }
  }
}

Result<> PictureReader::load(ByteView stretch, Tick frames) {
  std::vector<std::string> words;
  std::vector<List> lists;
  const auto read = [&](Reader& reader) {
    reader(words);
    for (std::string& word : words) word = printable(word, kMostWordCharacters);
    std::size_t allowance = kMostStretchParts;
    for (const ListLegend& legend : legend_) {
      List& list = lists.emplace_back(List{read_lives(reader, frames)});
      Reader::require(list.lives.empty() || !legend.columns.empty(), "a list has no columns");
      while (list.columns.size() < legend.columns.size())
        list.columns.push_back(Column::read(reader, list.lives, allowance));
    }
  };
  return read_whole(stretch, read).map([&] {
    words_ = std::move(words);
    lists_ = std::move(lists);
  });
}

template <class T>
void PictureReader::fill_list(std::size_t index, double time, std::vector<T>& things, std::size_t most,
                              const auto&... how) const {
  const auto& [list, sources] = sources_[index];
  if (!list) return;
  const auto frame = static_cast<Tick>(std::ceil(time));
  const std::vector<Life>& lives = lists_[*list].lives;
  for (std::size_t thing = 0; thing < lives.size() && lives[thing].born <= frame && things.size() < most;
       ++thing) {
    if (frame >= lives[thing].born + lives[thing].frames) continue;
    Filler filler(*this, *list, sources, thing, time - lives[thing].born);
    Visitor(filler).visit(things.emplace_back(), how...);
  }
}

void PictureReader::show(double time, Frame& frame) const {
  std::vector<Frame> whole;
  fill_list(0, time, whole, 1);
  sim::Events events = std::move(frame.picture.events);
  frame = whole.empty() ? Frame{} : std::move(whole.front());
  frame.picture.events = std::move(events);
  std::size_t index = 0;
  for_each_list(frame, [&](std::string_view name, auto& things, std::size_t most, const auto&... how) {
    ++index;
    if (name != kEventList) fill_list(index, time, things, most, how...);
  });
}

void PictureReader::add_events(Tick frame, sim::Events& events) const {
  const std::optional<std::size_t> index = index_of(own_legend(), std::string(kEventList), &ListLegend::name);
  fill_list(index.value_or(0), frame, events, kMostEvents);
}

}  // namespace wingmate::replay
