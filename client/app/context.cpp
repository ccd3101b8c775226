#include "client/app/context.hpp"

#include <SDL.h>

#include <cstdio>

namespace wingmate::app {

void log_line(const std::string& line) { std::fputs((line + '\n').c_str(), stderr); }

view::ViewOptions view_options_for(const Settings& chosen) {
  return {.flash = chosen.flash,
          .shake = chosen.shake,
          .colour_blind = chosen.colour_blind,
          .always_hitbox = chosen.always_hitbox,
          .show_fps = chosen.show_fps,
          .show_ping = chosen.show_ping,
          .partner_opacity = share_from(chosen.partner_opacity),
          .shot_opacity = share_from(chosen.shot_opacity)};
}

Layout Context::pad_layout(std::optional<platform::Device> slot) const {
  return devices.is_joystick(slot.value_or(last_pad)) ? Layout::Joystick : Layout::Gamepad;
}

MenuLabels Context::menu_labels() const {
  return menu_labels_of(pad_in_use ? pad_layout() : Layout::Keyboard, settings().bindings);
}

void Context::tell(const std::string& news) {
  log_line(news);
  toasts.show(news, now);
}

void Context::warn(const std::string& problem) {
  log_line(problem);
  toasts.show(problem, now, view::theme::kDanger);
}

void Context::copy(const std::string& text, const std::string& what) {
  if (SDL_SetClipboardText(text.c_str()) != 0) return warn(SDL_GetError());
  toasts.show("Copied " + what, now);
}

}  // namespace wingmate::app
