#include "client/app/context.hpp"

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

}  // namespace wingmate::app
