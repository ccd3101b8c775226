// Records a frame's drawing, and then paints it one band of rows at a time, only where it has changed.
//
// A band stays in the processor's cache through all its layers, and a panel that stands still costs nothing.
#pragma once

#include <array>
#include <deque>
#include <functional>

#include "client/platform/painter.hpp"
#include "client/platform/thread_pool.hpp"

namespace wingmate::platform {

class BandedPainter final : public Painter {
 public:
  /// Is given a finished part of the frame, its first pixel, and the stride of its rows, on several threads
  /// at once.
  using Output = std::function<void(PixelBox, const Pixel*, int)>;

  /// Starts a frame, whose drawing must cover all of it.
  void begin(int width, int height);
  /// The next `paint_changes` gives the whole frame.
  void forget_last_frame() { shown_.clear(); }

  void clip(PixelBox box) override { clip_ = box; }
  void copy(const Image& image, int left, int top, Pixel tint) override;
  void copy_all(std::span<const Copy> copies) override;
  void polygon(std::span<const Corner> corners, const Image* image, Pixel tint) override;

  /// Gives the parts that it painted.
  std::vector<PixelBox> paint_changes(const Output& output);
  [[nodiscard]] Bitmap paint_all() const;

 private:
  static constexpr int kBandRows = 64;
  static constexpr int kCellColumns = 32;

  /// One call of `copy`, `copy_all` or `polygon`.
  struct Call {
    enum class Kind : std::uint8_t { Copy, Copies, Polygon };

    Kind kind;
    PixelBox box;  ///< What it may touch.
    const Image* image = nullptr;
    Pixel tint = 0;
    int left = 0;
    int top = 0;
    int tallest = 0;        ///< Of the copies.
    std::size_t first = 0;  ///< Of the corners or the copies.
    std::size_t count = 0;

    /// Columns of `within` that it covers from top to bottom. It need not find them all.
    [[nodiscard]] PixelBox hidden(PixelBox within) const;
  };

  /// Gives a copy that lasts through the frame, which the image's owner need not keep.
  const Image* hold(const Image& image);
  void record(const Call& call, std::uint64_t digest);
  /// `box` lies within one band, and `target` holds the rows from `top` on.
  void paint(PixelBox box, Bitmap& target, int top) const;
  void paint(std::span<const Call> calls, PixelBox box, Bitmap& target, int top) const;
  [[nodiscard]] std::vector<PixelBox> changes() const;
  [[nodiscard]] PixelBox cells_box(int band, int first_cell, int end_cell) const;

  PixelBox extent_;
  PixelBox clip_;
  int cells_across_ = 0;
  std::vector<std::vector<Call>> bands_;
  /// The first `crowd_size_` of these are this frame's. The rest stay, so that no frame pays to clear them.
  std::vector<Copy> copies_;
  std::vector<std::uint16_t> tops_;
  std::size_t crowd_size_ = 0;
  std::vector<Corner> corners_;
  std::deque<Image> images_;
  std::array<const Image*, 2048> last_held_{};  ///< By the low bits of their ids.
  std::vector<std::uint64_t> digests_;          ///< Of all that is drawn in each cell.
  std::vector<std::uint64_t> shown_;            ///< The digests of the last frame.
  ThreadPool threads_;
  std::vector<Bitmap> rows_;  ///< Where each thread paints.
};

}  // namespace wingmate::platform
