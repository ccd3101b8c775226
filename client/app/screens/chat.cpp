#include "client/app/screens/chat.hpp"

#include "client/app/screens/prompt.hpp"

namespace wingmate::app {
namespace {

constexpr float kChatPitch = 17;
constexpr int kChatLinesShown = 4;

void draw_chat(view::Canvas& canvas, view::Rect area, const std::deque<client::ChatLine>& chat,
               std::string_view placeholder) {
  namespace theme = view::theme;
  area.height -= 6;
  canvas.fill(area, theme::kInk.faded(0.6F));
  area = area.inset(6);
  if (chat.empty()) draw_paragraph(canvas, placeholder, area, {.size = 13, .colour = theme::kMuted});
  float y = area.bottom() - kChatPitch / 2;
  for (auto said = chat.rbegin(); said != chat.rend() && y > area.y; ++said) {
    const view::TextStyle style{.size = 14,
                                .colour = said->seat ? theme::kSeatColours[*said->seat] : theme::kMuted};
    const std::vector<std::string> lines = canvas.wrap(chat_line(*said), area.width, style);
    for (auto line = lines.rbegin(); line != lines.rend() && y > area.y; ++line, y -= kChatPitch)
      canvas.text(*line, {area.x, y}, style);
  }
}

}  // namespace

std::string chat_line(const client::ChatLine& said) {
  return said.seat ? fmt::format("{}: {}", said.name, said.text) : said.text;
}

Row chat_row(Context& context, Match& match) {
  const auto say = [&match](const std::string& text) { match.session().say(text); };
  return {.label = "Chat", .accept = [&context, say] {
            open_line(context,
                      {.title = "Chat", .most_characters = protocol::kMostChatCharacters, .done = say});
          }};
}

Inset chat_log(Match& match, std::string_view placeholder) {
  return {kChatPitch * kChatLinesShown + 18, [&match, placeholder](view::Canvas& canvas, view::Rect area) {
            draw_chat(canvas, area, match.session().chat(), placeholder);
          }};
}

}  // namespace wingmate::app
