#include "client/app/context.hpp"

#include <SDL.h>

#include <cstdio>

namespace wingmate::app {

void log_line(const std::string& line) { std::fputs((line + '\n').c_str(), stderr); }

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
