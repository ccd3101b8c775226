// What all the screens share.
#pragma once

#include "client/app/play/content_art.hpp"
#include "client/app/play/page_offer.hpp"
#include "client/app/profile/profile.hpp"
#include "client/app/screen.hpp"
#include "client/app/site.hpp"
#include "client/app/widgets/toasts.hpp"
#include "client/session/report.hpp"
#include "client/sound/mixer.hpp"
#include "client/view/frame.hpp"
#include "server/runtime/game.hpp"

namespace wingmate::app {

/// One line on standard error. Any thread may call it.
void log_line(const std::string& line);

[[nodiscard]] view::ViewOptions view_options_for(const Settings& chosen);

struct Context {
  Profile& profile;
  sound::Mixer& mixer;
  platform::Devices& devices;
  Result<server::Game> campaign;
  bool autopilot = false;
  Latest<std::string> given_name;  ///< By --name.
  reach::Helpers helpers;          ///< The STUN servers and routers to ask, for games over the internet.
  PageOffer offer_page;

  Time now;
  int fps = 0;
  bool minimised = false;      ///< In a browser, behind another tab.
  bool graphics_lost = false;  ///< A browser has yet to give them back.
  bool net_graph = false;
  bool pad_in_use = false;  ///< The last press was on a pad, so prompts name its buttons.
  platform::Device last_pad = 0;
  bool touch_in_use = false;
  std::optional<Site> site;  ///< In a browser.
  client::Report report;     ///< Of the latest game.
  /// Setting it ends the program, with success or with that error.
  std::optional<Result<>> exit_with;
  ContentArt art;
  Toasts toasts;
  ScreenStack screens;

  [[nodiscard]] const Settings& settings() const { return *profile.settings; }
  /// The player can see nothing, so nothing is drawn, chosen or flown.
  [[nodiscard]] bool hidden() const { return minimised || graphics_lost; }

  /// The one from the command line, until the player changes the setting.
  [[nodiscard]] std::string player_name() const {
    return given_name.over(settings().name).value_or(settings().name);
  }

  template <class Value>
  void set(Value Settings::*field, std::type_identity_t<Value> value) {
    profile.settings.change([field, value](Settings& settings) { settings.*field = value; });
  }

  [[nodiscard]] view::ViewOptions view_options() const { return view_options_for(settings()); }
  /// That of the pad in this slot, or else of the one that was last pressed.
  [[nodiscard]] Layout pad_layout(std::optional<platform::Device> slot = {}) const;
  [[nodiscard]] MenuLabels menu_labels() const;

  /// Both of these go to the player and to the log.
  void tell(const std::string& news);
  void warn(const std::string& problem);

  /// Puts `text` on the clipboard, and says that `what` was copied.
  void copy(const std::string& text, const std::string& what);
};

}  // namespace wingmate::app
