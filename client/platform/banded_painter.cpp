#include "client/platform/banded_painter.hpp"

#include <bit>
#include <utility>

#include "client/platform/blend.hpp"
#include "client/platform/software_painter.hpp"

namespace wingmate::platform {
namespace {

/// A collision would leave one cell a frame behind, so this need only be quick.
std::uint64_t folded(std::uint64_t digest, std::uint64_t value) {
  return std::rotl((digest ^ value) * 0x9e3779b97f4a7c15, 29);
}

std::uint64_t folded(std::uint64_t digest, auto high, auto low) {
  return folded(digest,
                std::uint64_t{std::bit_cast<std::uint32_t>(high)} << 32 | std::bit_cast<std::uint32_t>(low));
}

}  // namespace

void BandedPainter::begin(int width, int height) {
  clip_ = {0, 0, width, height};
  if (extent_ != clip_) {
    extent_ = clip_;
    cells_across_ = (width + kCellColumns - 1) / kCellColumns;
    bands_.resize((height + kBandRows - 1) / kBandRows);
    rows_.assign(threads_.size(), Bitmap(width, kBandRows));
    forget_last_frame();
  }
  for (std::vector<Call>& band : bands_) band.clear();
  crowd_size_ = 0;
  corners_.clear();
  images_.clear();
  last_held_.fill(nullptr);
  digests_.assign(bands_.size() * cells_across_, 0);
}

inline const Image* BandedPainter::hold(const Image& image) {
  const Image*& held = last_held_[image.id() % last_held_.size()];
  if (held == nullptr || held->id() != image.id()) held = &images_.emplace_back(image);
  return held;
}

void BandedPainter::record(const Call& call, std::uint64_t digest) {
  const PixelBox& box = call.box;
  digest = folded(folded(folded(digest, call.tint), box.left, box.top), box.right, box.bottom);
  const int last_cell = (box.right - 1) / kCellColumns;
  for (int band = box.top / kBandRows; band * kBandRows < box.bottom; ++band) {
    bands_[band].push_back(call);
    const std::span cells = std::span(digests_).subspan(static_cast<std::size_t>(band) * cells_across_);
    for (int cell = box.left / kCellColumns; cell <= last_cell; ++cell)
      cells[cell] = folded(cells[cell], digest);
  }
}

void BandedPainter::copy(const Image& image, int left, int top, Pixel tint) {
  const Bitmap& bitmap = image.bitmap();
  const PixelBox box = PixelBox{left, top, left + bitmap.stride, top + bitmap.height}.within(clip_);
  if (box.empty()) return;
  record({Call::Kind::Copy, box, hold(image), tint, left, top}, folded(folded(1, image.id()), left, top));
}

void BandedPainter::copy_all(std::span<const Copy> copies) {
  if (clip_.empty() || copies.empty()) return;
  const std::size_t first = std::exchange(crowd_size_, crowd_size_ + copies.size());
  if (copies_.size() < crowd_size_) {
    copies_.resize(crowd_size_);
    tops_.resize(crowd_size_ + kCrowdPadding);
  }
  Copy* held = &copies_[first];
  std::uint16_t* tops = &tops_[first];
  std::uint64_t digest = 2;
  // Bullets come in runs of one image.
  const Image* last = nullptr;
  const Image* last_held = nullptr;
  std::uint64_t id = 0;
  int tallest = 0;
  for (const auto [image, left, top] : copies) {
    if (image != last) {
      last = image;
      last_held = hold(*image);
      id = image->id();
      tallest = std::max(tallest, image->bitmap().height);
    }
    digest = folded(digest + id, left, top);
    *held++ = {last_held, left, top};
    *tops++ = static_cast<std::uint16_t>(top);
  }
  record(
      {.kind = Call::Kind::Copies, .box = clip_, .tallest = tallest, .first = first, .count = copies.size()},
      digest);
}

void BandedPainter::polygon(std::span<const Corner> corners, const Image* image, Pixel tint) {
  const PixelBox box = reach_of(corners, clip_);
  if (box.empty()) return;
  std::uint64_t digest = folded(0, image != nullptr ? image->id() : 0);
  for (const auto& [position, source] : corners)
    digest = folded(folded(digest, position.x, position.y), source.x, source.y);
  record({.kind = Call::Kind::Polygon,
          .box = box,
          .image = image != nullptr ? hold(*image) : nullptr,
          .tint = tint,
          .first = corners_.size(),
          .count = corners.size()},
         digest);
  corners_.insert(corners_.end(), corners.begin(), corners.end());
}

PixelBox BandedPainter::cells_box(int band, int first_cell, int end_cell) const {
  return extent_.within(
      {first_cell * kCellColumns, band * kBandRows, end_cell * kCellColumns, (band + 1) * kBandRows});
}

PixelBox BandedPainter::Call::hidden(PixelBox within) const {
  PixelBox solid = box.within(within);
  if (kind != Kind::Copy || tint != kNoTint || solid.top != within.top || solid.bottom != within.bottom)
    return {};
  for (int y = solid.top; y < solid.bottom && !solid.empty(); ++y) {
    const std::span<const Image::Run> runs = image->runs(y - top);
    if (runs.empty() || !runs[0].opaque) return {};
    solid = solid.within({left + runs[0].left, solid.top, left + runs[0].right, solid.bottom});
  }
  return solid;
}

void BandedPainter::paint(PixelBox box, Bitmap& target, int top) const {
  const std::span<const Call> calls = bands_[box.top / kBandRows];
  // A background hides most of what was drawn before it.
  for (std::size_t i = 0; i < calls.size(); ++i) {
    const PixelBox hidden = calls[i].hidden(box);
    if (hidden.empty()) continue;
    paint(calls.first(i), {box.left, box.top, hidden.left, box.bottom}, target, top);
    paint(calls.first(i), {hidden.right, box.top, box.right, box.bottom}, target, top);
    return paint(calls.subspan(i), box, target, top);
  }
  paint(calls, box, target, top);
}

void BandedPainter::paint(std::span<const Call> calls, PixelBox box, Bitmap& target, int top) const {
  SoftwarePainter painter(target, top);
  for (const Call& call : calls) {
    const PixelBox part = call.box.within(box);
    if (part.empty()) continue;
    painter.clip(part);
    switch (call.kind) {
      case Call::Kind::Copy:
        painter.copy(*call.image, call.left, call.top, call.tint);
        break;
      case Call::Kind::Copies:
        blend_crowd(target, top, part,
                    {std::span(copies_).subspan(call.first, call.count), &tops_[call.first], call.tallest});
        break;
      case Call::Kind::Polygon:
        painter.polygon(std::span(corners_).subspan(call.first, call.count), call.image, call.tint);
        break;
    }
  }
}

std::vector<PixelBox> BandedPainter::changes() const {
  std::vector<PixelBox> boxes;
  for (int band = 0; band < std::ssize(bands_); ++band) {
    const auto changed = [&](int cell) {
      const int place = band * cells_across_ + cell;
      return cell < cells_across_ && (shown_.empty() || shown_[place] != digests_[place]);
    };
    for (int cell = 0; cell < cells_across_; ++cell) {
      const int first = cell;
      while (changed(cell)) ++cell;
      if (cell > first) boxes.push_back(cells_box(band, first, cell));
    }
  }
  return boxes;
}

std::vector<PixelBox> BandedPainter::paint_changes(const Output& output) {
  std::vector<PixelBox> boxes = changes();
  threads_.share(boxes.size(), [&](std::size_t index, std::size_t thread) {
    const PixelBox box = boxes[index];
    Bitmap& rows = rows_[thread];
    paint(box, rows, box.top);
    output(box, &rows.at(box.left, 0), rows.stride);
  });
  shown_ = digests_;
  return boxes;
}

Bitmap BandedPainter::paint_all() const {
  Bitmap frame(extent_.right, extent_.bottom);
  for (int band = 0; band < std::ssize(bands_); ++band) paint(cells_box(band, 0, cells_across_), frame, 0);
  return frame;
}

}  // namespace wingmate::platform
