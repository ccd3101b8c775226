#include "shared/protocol/web_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace wingmate::protocol {
namespace {

constexpr std::size_t kMostUrlCharacters = 200;

bool suits_url(unsigned char letter) {
  constexpr std::string_view kMarks = "-._~:/?[]%=&+";
  return letter < 0x80 && (std::isalnum(letter) != 0 || kMarks.find(letter) != std::string_view::npos);
}

}  // namespace

bool is_page_url(std::string_view url) {
  return (url.starts_with("http://") || url.starts_with("https://")) && !url.ends_with("//") &&
         url.size() <= kMostUrlCharacters && std::all_of(url.begin(), url.end(), suits_url);
}

std::string room_link(const WebPage& page, std::string_view host, std::string_view code) {
  if (page.port == 0) return {};
  if (is_page_url(page.url)) return fmt::format("{}#{}", page.url, code);
  const bool is_v6 = host.find(':') != std::string_view::npos;
  return fmt::format("http://{}{}{}:{}/#{}", is_v6 ? "[" : "", host, is_v6 ? "]" : "", page.port, code);
}

}  // namespace wingmate::protocol
