#include "client/view/net_graph.hpp"

#include "client/view/hud_layout.hpp"

namespace wingmate::view {
namespace {

constexpr std::chrono::milliseconds kSampleInterval{125};
constexpr std::size_t kMostSamples = 80;

struct Trace {
  std::string_view label;
  std::string_view unit;
  Rgba colour;
  float least_ceiling;
  float (*value)(const picture::LinkHealth&);
};

constexpr auto kTraces = std::to_array<Trace>({
    {"PING", " ms", theme::kAccent, 100, [](const picture::LinkHealth& link) { return link.ping_ms; }},
    {"LOSS", "%", theme::kDanger, 20, [](const picture::LinkHealth& link) { return link.loss * 100; }},
    {"PREDICTED", " ticks", theme::kGold, kTicksPerSecond / 2.F,
     [](const picture::LinkHealth& link) { return static_cast<float>(link.depth); }},
});

}  // namespace

void NetGraph::record(const picture::LinkHealth& link, Time now) {
  if (now < next_sample_) return;
  next_sample_ = now + kSampleInterval;
  samples_.push_back(link);
  if (samples_.size() > kMostSamples) samples_.pop_front();
}

void NetGraph::draw(Canvas& canvas) const {
  constexpr Vec2 kSize{176, 196};
  constexpr float kTracePitch = 60;
  if (samples_.empty()) return;
  const Rect field = field_area(canvas);
  const auto columns = side_columns(canvas);
  const Rect card = columns ? Rect{(*columns)[1].x, (*columns)[1].bottom() - kSize.y, kSize.x, kSize.y}
                            : Rect{field.right() - kSize.x - 8, field.y + 150, kSize.x, kSize.y};
  draw_panel(canvas, card, theme::kMuted, columns ? 1 : 0.5F);
  Rect plot{card.x + 8, card.y + 28, card.width - 16, 34};
  for (const Trace& trace : kTraces) {
    canvas.text(trace.label, {plot.x, plot.y - 10},
                {.size = 11, .colour = theme::kMuted, .bold = true, .spacing = 1});
    canvas.text(fmt::format("{:.0f}{}", trace.value(samples_.back()), trace.unit),
                {plot.right(), plot.y - 10},
                {.size = 13, .colour = trace.colour, .align = Align::Right, .bold = true});
    canvas.fill(plot, theme::kInk.faded(0.5F));
    float ceiling = trace.least_ceiling;
    for (const picture::LinkHealth& sample : samples_) ceiling = std::max(ceiling, trace.value(sample));
    const float pitch = plot.width / kMostSamples;
    float x = plot.right() - pitch * static_cast<float>(samples_.size());
    for (const picture::LinkHealth& sample : samples_) {
      const float height =
          sample.interrupted ? plot.height : (plot.height - 1) * share_of(trace.value(sample), ceiling) + 1;
      const Rgba colour = sample.interrupted ? theme::kEdge : trace.colour;
      canvas.fill({x, plot.bottom() - height, pitch, height}, colour.faded(0.35F));
      canvas.fill({x, plot.bottom() - height, pitch, 1}, colour);
      x += pitch;
    }
    plot.y += kTracePitch;
  }
}

}  // namespace wingmate::view
