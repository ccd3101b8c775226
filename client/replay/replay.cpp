#include "client/replay/replay.hpp"

#include "client/replay/enclosures.hpp"
#include "shared/core/clock_text.hpp"
#include "shared/core/files.hpp"
#include "shared/core/text.hpp"
#include "shared/sim/rules.hpp"

namespace wingmate::replay {
namespace {

constexpr std::size_t kMostTextCharacters = 60;
constexpr std::size_t kMostHeadBytes = 1 << 20;
constexpr std::size_t kMostLists = 256;
constexpr std::size_t kMostColumns = 4096;
constexpr std::size_t kMostChoices = 4096;

void make_safe(auto&... texts) { ((texts = printable(texts, kMostTextCharacters)), ...); }

bool within_limits(const Legend& legend) {
  std::size_t columns = 0;
  std::size_t choices = 0;
  for (const ListLegend& list : legend) {
    columns += list.columns.size();
    for (const ColumnLegend& column : list.columns) choices += column.choices.size();
  }
  return legend.size() <= kMostLists && columns <= kMostColumns && choices <= kMostChoices;
}

Result<Head> take_head(ByteView& rest) {
  const Result<Chunk> chunk = take_chunk(rest);
  if (!chunk) return fail("it is {} before its first frame", chunk.error());
  Result<Head> head = protocol::decompress(chunk->payload, kMostHeadBytes).and_then(decode<Head>);
  if (chunk->kind != Chunk::Kind::Head || !head || !within_limits(head->legend) ||
      head->hitboxes.size() > kMostChoices)
    return fail("it is damaged before its first frame");
  make_safe(head->release, head->date, head->title.mode, head->title.difficulty, head->title.subject);
  return head;
}

}  // namespace

Result<Replay> Replay::open(ByteView file) {
  if (file.size() > kMostFileBytes) return fail("it is larger than {} bytes", kMostFileBytes);
  Result<ByteView> rest = chunks_of(file);
  Result<Head> head = rest ? take_head(*rest) : tl::unexpected(rest.error());
  if (!head) return tl::unexpected(head.error());
  Replay replay;
  replay.head_ = std::move(*head);
  replay.take_chunks(*rest);
  if (replay.frames() == 0) return fail("{}", replay.damage_.empty() ? "it has no frame" : replay.damage_);
  return replay;
}

Result<Replay> Replay::read(const std::filesystem::path& path) {
  return read_file(path, kMostFileBytes)
      .and_then([](const std::string& file) {
        return open({reinterpret_cast<const std::uint8_t*>(file.data()), file.size()});
      })
      .map_error([&](const std::string& cause) { return fmt::format("{}: {}", path.string(), cause); });
}

/// Chunks need no others, so it reads on past a damaged one.
void Replay::take_chunks(ByteView rest) {
  std::optional<std::pair<std::string, Tick>> first_fault;
  for (bool ended = false; !ended;) {
    const Result<Chunk> chunk = take_chunk(rest);
    const Result<> taken = chunk.and_then([this](const Chunk& whole) { return take(whole); });
    if (!taken && !first_fault) first_fault = {taken.error(), frames()};
    ended = chunk ? chunk->kind == Chunk::Kind::End : rest.empty();
  }
  if (!first_fault && !rest.empty()) first_fault = {"damaged", frames()};
  if (first_fault) note_damage(first_fault->first, first_fault->second);
}

Result<> Replay::take(const Chunk& chunk) {
  const auto& [kind, payload] = chunk;
  if (kind == Chunk::Kind::Art) art_.assign(payload.begin(), payload.end());
  if (kind == Chunk::Kind::Stages) stages_.assign(payload.begin(), payload.end());
  return kind != Chunk::Kind::Stretch || take_stretch(payload) ? Result<>{} : fail("damaged");
}

Result<> Replay::take_stretch(ByteView payload) {
  Result<Stretch> stretch = decode<Stretch>(payload);
  if (!stretch) return tl::unexpected(stretch.error());
  if (stretches_.size() == kMostStretches || stretch->frames < 0 || stretch->frames > kStretchTicks ||
      stretch->marks.size() > kMostMarksInStretch) {
    return fail("it is past a limit");
  }
  make_safe(stretch->names[0], stretch->names[1], stretch->progress.stage);
  Tick earliest = 0;
  for (Mark& mark : std::exchange(stretch->marks, {})) {
    if (mark.frame < earliest || mark.frame >= stretch->frames) continue;
    earliest = mark.frame;
    make_safe(mark.name);
    marks_.push_back({mark.kind, frames() + mark.frame, std::move(mark.name)});
  }
  first_frames_.push_back(frames() + stretch->frames);
  stretches_.push_back(std::move(*stretch));
  return {};
}

void Replay::note_damage(std::string_view kind, Tick frame) {
  damage_ = fmt::format("it is {} at {}", kind, clock_text(frame));
  if (frame < frames()) damage_ += ", and goes on with what is whole until " + clock_text(frames());
}

void Replay::cut_at(std::size_t stretch) {
  stretches_.resize(stretch);
  first_frames_.resize(stretch + 1);
  std::erase_if(marks_, [this](const Mark& mark) { return mark.frame >= frames(); });
  note_damage("damaged", frames());
}

std::size_t Replay::stretch_at(Tick frame) const {
  return std::ranges::upper_bound(first_frames_, std::clamp(frame, 0, frames() - 1)) - first_frames_.begin() -
         1;
}

std::string Replay::crew() const {
  const auto& [first, second] = stretches_.back().names;
  return first + (first.empty() || second.empty() ? "" : " & ") + second;
}

Result<std::vector<content::PackedArt>> Replay::art() const {
  return art_.empty() ? std::vector<content::PackedArt>{} : open_art(art_);
}

Result<content::SharedContent> Replay::content(const content::SharedContent& campaign) const {
  if (head_.rules_version != sim::kRulesVersion) {
    return fail("it was flown under other rules: version {}, of Wingmate {}, and these are version {}",
                head_.rules_version, head_.release, sim::kRulesVersion);
  }
  if (campaign && campaign->digest == head_.content_digest) return campaign;
  if (!encloses_stages())
    return fail("it was flown under other rules: the stages of Wingmate {} are not these", head_.release);
  return open_stages(stages_, art_).map_error([](const std::string& cause) {
    return "its stages cannot be loaded: " + cause;
  });
}

}  // namespace wingmate::replay
