#include "client/app/play/lessons.hpp"

#include <utility>

namespace wingmate::app {
namespace {

using picture::Mechanic;

struct LessonText {
  std::string_view name;  ///< In state.toml.
  std::string_view title;
  std::string_view for_two;
  std::string_view for_one;  ///< If it differs.

  [[nodiscard]] std::string_view words(bool alone) const {
    return alone && !for_one.empty() ? for_one : for_two;
  }
};

/// In the order of `Mechanic`.
constexpr std::array<LessonText, picture::kMechanicCount> kLessonTexts{{
    {"together", "GREEN RING", "Both of you: be inside it when its dial fills.",
     "Be inside it when its dial fills."},
    {"apart", "RED CIRCLE", "Each of you carries one. Keep out of your partner's.",
     "It follows you, then stops. Get out before its dial fills."},
    {"laser", "LASERS", "A thin line warns of one, and arrows show where it will sweep."},
    {"own_colour", "YOUR COLOUR", "Fire in your ship's colour fills the gauge. It harms only your partner.",
     "Fire in your ship's colour cannot harm you. Fly through it to fill the gauge."},
    {"plating", "PLATING", "Shots barely dent it. Both hold {focus}, and draw the tether across it.",
     "Shots barely dent it. Hold {focus} and fly past, so that your tether cuts it."},
    {"twins", "TWIN CORES", "Take one each, and break them together, or the first grows back.",
     "Weaken both, then break one soon after the other, or it grows back."},
    {"shield", "SHIELDS", "It faces the nearer ship. The other hits from the side for double damage.",
     "It turns to face you. Fire when it drops, or from the side."},
    {"parts", "PARTS", "Break a part to silence its guns. One with violet corners shields the boss."},
    {"rescue", "RESCUE",
     "With no lives left, a ship becomes a beacon. Stay by it for a second to revive it."},
    {"overdrive", "OVERDRIVE",
     "With a full gauge, press {overdrive}: more damage, and kills turn bullets to gems."},
    {"answer", "DOUBLE IT",
     "When one of you starts an overdrive, the other has a second to press {overdrive} too.",
     "Graze a bullet within a second of pressing {overdrive} to double the overdrive."},
    {"chain", "CHAIN", "Keep the kills coming to multiply the score. A lost life halves the chain."},
    {"gauge", "GAUGE", "Graze bullets and kill up close to fill it."},
    {"tether", "TETHER", "Both hold {focus} and fly apart: the line between you cuts enemies.",
     "Hold {focus} and move: a line trails from where you began, and cuts enemies."},
}};

const LessonText& text_of(Mechanic mechanic) { return kLessonTexts[static_cast<std::size_t>(mechanic)]; }

bool is_lull(const picture::Picture& picture) {
  constexpr std::size_t kFewBullets = 12;
  return picture.bullets.size() <= kFewBullets && picture.lasers.empty() && picture.markers.empty();
}

std::optional<Mechanic> most_pressing(const picture::Mechanics& candidates, const Taught& taught) {
  for (std::size_t i = 0; i < kLessonTexts.size(); ++i) {
    const auto mechanic = static_cast<Mechanic>(i);
    if (candidates.has(mechanic) && !taught.contains(kLessonTexts[i].name)) return mechanic;
  }
  return std::nullopt;
}

/// A new danger on the field cannot wait for a lesson that is less pressing, or on something that has gone.
bool interrupts(Mechanic newcomer, Mechanic teaching, const picture::Picture& picture) {
  return newcomer <= Mechanic::OwnColour && (newcomer < teaching || !picture.mechanics.has(teaching));
}

}  // namespace

std::optional<std::string> Teacher::observe(const picture::Picture& picture, const Taught& taught,
                                            bool off_field) {
  if (picture.run_time < now_) *this = {};
  now_ = picture.run_time;
  met_.add(picture.mechanics);
  // A lesson that is cut short is given again.
  if (!picture.banners.playing) teaching_.reset();
  if (teaching_ && now_ >= began_ + kMechanicLessonTicks)
    return std::string(text_of(*std::exchange(teaching_, std::nullopt)).name);
  if (!picture.banners.playing || !(off_field || is_lull(picture))) return std::nullopt;
  const std::optional<Mechanic> at_hand = most_pressing(picture.mechanics, taught);
  if (teaching_ && !(at_hand && interrupts(*at_hand, *teaching_, picture))) return std::nullopt;
  // What is at hand comes before what was met while there was no chance to teach it.
  teaching_ = at_hand ? at_hand : most_pressing(met_, taught);
  began_ = now_;
  return std::nullopt;
}

std::optional<view::Lesson> Teacher::lesson(const Learner& learner) const {
  if (!teaching_) return std::nullopt;
  const LessonText& text = text_of(*teaching_);
  return view::Lesson{text.title,
                      fmt::format(fmt::runtime(text.words(learner.alone)), fmt::arg("focus", learner.focus),
                                  fmt::arg("overdrive", learner.overdrive)),
                      {began_ + kMechanicLessonTicks - now_, kMechanicLessonTicks}};
}

}  // namespace wingmate::app
