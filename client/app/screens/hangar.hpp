// Choosing a ship: a menu's row, and beneath the rows a small scene of that ship in action.
#pragma once

#include <memory>

#include "client/app/context.hpp"
#include "client/app/play/showcase.hpp"
#include "client/app/widgets/page.hpp"
#include "client/view/game_view.hpp"

namespace wingmate::app {

class Hangar {
 public:
  /// A choice among the ships that `content` offers at `stage`.
  struct Choice {
    content::SharedContent content;  ///< Null until a server's has come.
    std::uint32_t stage = 0;
    Seat seat = 0;
    sim::ShipKind ship{};
    std::function<void(sim::ShipKind)> choose;

    /// Only once there is content.
    [[nodiscard]] const content::ShipModel& model() const {
      return content->ship_offered(stage, static_cast<std::size_t>(ship));
    }
  };

  Hangar(const Context& context, float height) : context_(context), height_(height) {}

  [[nodiscard]] Row row(std::string label, const Choice& choice);

 private:
  struct Exhibit {
    content::SharedContent content;
    const content::ShipModel* model;
    Seat seat;
    Showcase showcase;
    picture::Picture picture;
    view::GameView view;
  };

  void draw(view::Canvas& canvas, view::Rect area, const Choice& choice);

  const Context& context_;
  float height_;
  std::unique_ptr<Exhibit> exhibit_;
};

}  // namespace wingmate::app
