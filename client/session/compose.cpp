#include "client/session/compose.hpp"

#include "client/session/compose_foes.hpp"
#include "client/session/compose_gauntlet.hpp"
#include "client/session/compose_hud.hpp"
#include "client/session/compose_mechanics.hpp"
#include "client/session/compose_setting.hpp"
#include "client/session/compose_ships.hpp"
#include "client/session/compose_tune.hpp"

namespace wingmate::client {

void compose(const ShownScene& shown, std::span<const sim::Event> events, picture::Picture& picture) {
  const sim::Scene& scene = shown.scene;
  picture.tick = scene.tick;
  picture.stage_time = std::max(0.0, scene.run.stage_age - double{shown.lag()});
  picture.run_time = scene.run.elapsed;
  compose_setting(shown, picture);
  compose_foes(shown, picture);
  compose_ships(shown, picture);
  compose_hud(shown, picture.hud);
  picture.banners = compose_banners(shown);
  picture.tune = tune_of(shown.confirmed, shown.content);
  picture.mechanics = mechanics_of(shown.confirmed, shown.content);
  compose_gauntlet(shown, picture.gauntlet);
  picture.events.assign(events.begin(), events.end());
}

}  // namespace wingmate::client
