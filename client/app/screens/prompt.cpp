#include "client/app/screens/prompt.hpp"

#include <SDL.h>

#include "client/app/screens/page_screen.hpp"
#include "client/app/widgets/text_line.hpp"
#include "client/platform/owned.hpp"
#include "shared/core/text.hpp"

namespace wingmate::app {
namespace {

constexpr int kKeyColumns = 12;
constexpr int kLetterRows = 4;
constexpr float kKeyHeight = 36;
constexpr float kBoxHeight = 44;
constexpr float kErrorHeight = 46;
/// Unshifted, then shifted. Between them they hold all of printable ASCII.
constexpr std::array<std::string_view, 2> kKeyLetters{"1234567890.:abcdefghijk/lmnopqrstuv-wxyz_,!?'@#&",
                                                      "()[]{}<>+=*%ABCDEFGHIJK\\LMNOPQRSTUV|WXYZ$^~`\";.:"};

/// The keys of the bottom row, each two columns wide.
enum class Tool : std::uint8_t { Done, Shift, Space, Erase, Paste, Cancel };
constexpr auto kToolLabels =
    std::to_array<std::string_view>({"Done", "Shift", "Space", "Erase", "Paste", "Cancel"});

/// A Cyrillic or Greek layout has no V, so there the key in its place serves.
bool asks_to_paste(const SDL_Keysym& key) {
  const bool is_v = key.sym > SDLK_DELETE ? key.scancode == SDL_SCANCODE_V : key.sym == SDLK_v;
  return (is_v && (key.mod & KMOD_CTRL) != 0) || (key.sym == SDLK_INSERT && (key.mod & KMOD_SHIFT) != 0);
}

class Prompt final : public Screen {
 public:
  /// `beneath`, if there is one, is drawn in place of the prompt's own page.
  Prompt(Context& context, Question question, Screen* beneath)
      : context_(context),
        beneath_(beneath),
        question_(std::move(question)),
        line_(question_.answer, question_.most_characters) {}

  std::string name() override { return question_.title; }
  [[nodiscard]] bool takes_text() const override { return true; }
  std::optional<TextBox> text_box() override { return TextBox{&line_, box_, question_.secret}; }

  void observe(const SDL_Event& event) override {
    if (event.type == SDL_TEXTINPUT) line_.insert(event.text.text);
    if (event.type == SDL_TEXTEDITING) line_.compose(event.edit.text);
    if (event.type == SDL_TEXTEDITING_EXT) line_.compose(event.editExt.text);
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) line_.compose("");
    if (event.type != SDL_KEYDOWN || composing()) return;
    const SDL_Keycode key = event.key.keysym.sym;
    if (key == SDLK_BACKSPACE || key == SDLK_DELETE) line_.erase(key == SDLK_DELETE ? 1 : -1);
    if (key == SDLK_LEFT || key == SDLK_RIGHT) line_.move(key == SDLK_RIGHT ? 1 : -1);
    if (key == SDLK_HOME || key == SDLK_END) line_.move_to_end(key == SDLK_END ? 1 : -1);
    if (asks_to_paste(event.key.keysym)) use(Tool::Paste);
  }

  void handle(const Gesture& gesture) override {
    // The bomb key goes back elsewhere, but here it is a letter.
    const bool by_keyboard = gesture.stroke && gesture.stroke->device == platform::kKeyboard;
    if (by_keyboard && composing()) return;
    if (by_keyboard ? gesture.is_key(SDL_SCANCODE_ESCAPE) : gesture.command == Command::Back)
      return use(Tool::Cancel);
    if (gesture.is_key(SDL_SCANCODE_RETURN) || gesture.is_key(SDL_SCANCODE_KP_ENTER)) return use(Tool::Done);
    if (by_keyboard) return;
    const platform::Control button = gesture.stroke ? gesture.stroke->control : SDL_CONTROLLER_BUTTON_INVALID;
    if (button == SDL_CONTROLLER_BUTTON_START) return use(Tool::Done);
    if (button == SDL_CONTROLLER_BUTTON_X) return use(Tool::Erase);
    if (button == SDL_CONTROLLER_BUTTON_Y) return use(Tool::Shift);
    if (gesture.pointer && !point_at(*gesture.pointer)) return;
    if (gesture.command == Command::Accept) return press_key();
    steer(gesture.command);
  }

  void draw(view::Canvas& canvas) override {
    if (beneath_ != nullptr) return draw_as_line(canvas);
    draw_column(canvas, legend());
    const auto draw_body = [this](view::Canvas& on, view::Rect area) {
      box_ = {area.x, area.y, area.width, std::max(kBoxHeight, row_height(on))};
      draw_box(on, box_);
      draw_paragraph(on, error_, {area.x, box_.bottom() + 4, area.width, kErrorHeight},
                     {.size = 14, .colour = view::theme::kDanger});
      keys_ = {area.x, box_.bottom() + kErrorHeight, area.width,
               std::max(kKeyHeight, row_height(on)) * (kLetterRows + 1)};
      draw_keys(on);
    };
    Menu{}.draw(canvas, {question_.title, question_.text, {0, draw_body}}, menu_column(canvas));
  }

 private:
  /// The keys then belong to the input method.
  [[nodiscard]] bool composing() const { return !line_.composition().empty(); }

  [[nodiscard]] std::string legend() const {
    if (context_.touch_in_use) return "Tap the box for your own keyboard";
    if (!context_.pad_in_use) return "Ctrl+V  paste        Enter  done        Esc  cancel";
    const MenuLabels labels = context_.menu_labels();
    const bool has_shortcuts = context_.pad_layout() == Layout::Gamepad;
    return fmt::format("{}  type      {}{}  cancel", labels.accept,
                       has_shortcuts ? "X  erase      Y  shift      Start  done      " : "", labels.back);
  }

  void draw_as_line(view::Canvas& canvas) {
    constexpr float kPadding = 6;
    beneath_->draw(canvas);
    view::Rect column = menu_column(canvas);
    if (beneath_->has_game()) column.x = canvas.bounds().centre().x - column.width / 2;
    const float box = std::max(kBoxHeight - kPadding, row_height(canvas));
    const float keys = context_.pad_in_use ? kKeyHeight * (kLetterRows + 1) : 0;
    constexpr float kOverLegend = 14;
    box_ = {column.x, column.bottom() + kOverLegend - box - keys, column.width, box};
    keys_ = {box_.x, box_.bottom(), box_.width, keys};
    view::draw_panel(canvas, view::Rect{box_.x, box_.y, box_.width, box + keys}.inset(-kPadding));
    draw_box(canvas, box_);
    if (keys > 0) draw_keys(canvas);
  }

  void use(Tool tool) {
    if (tool == Tool::Shift) shifted_ = !shifted_;
    if (tool == Tool::Space) line_.insert(" ");
    if (tool == Tool::Erase) line_.erase(-1);
    if (tool == Tool::Paste) {
      const platform::Owned<char, SDL_free> pasted(SDL_GetClipboardText());
      if (pasted) line_.insert(pasted.get());
    }
    if (tool == Tool::Cancel) context_.screens.close(*this);
    if (tool == Tool::Done) submit();
    context_.mixer.play(tool == Tool::Cancel ? sound::Effect::MenuBack : sound::Effect::MenuAccept);
  }

  void submit() {
    const std::string answer(trim(line_.text()));
    if (const Result<> sound = question_.check ? question_.check(answer) : Result<>{}; !sound) {
      error_ = capitalised(sound.error());
      return;
    }
    context_.screens.close(*this);
    question_.done(answer);
  }

  [[nodiscard]] std::string_view letter(int row, int column) const {
    return kKeyLetters[shifted_ ? 1 : 0].substr(row * kKeyColumns + column, 1);
  }

  void press_key() {
    if (row_ == kLetterRows) return use(static_cast<Tool>(column_ / 2));
    line_.insert(letter(row_, column_));
    context_.mixer.play(sound::Effect::MenuMove);
  }

  void steer(Command command) {
    const int stride = row_ == kLetterRows ? 2 : 1;
    if (command == Command::Up || command == Command::Down)
      row_ = cycled(row_, command == Command::Up ? -1 : 1, kLetterRows + 1);
    if (command == Command::Left || command == Command::Right)
      column_ = cycled(column_, command == Command::Left ? -stride : stride, kKeyColumns);
  }

  [[nodiscard]] float key_height() const { return keys_.height / (kLetterRows + 1); }

  bool point_at(Vec2 pointer) {
    if (keys_.height == 0 || !keys_.contains(pointer)) return false;
    row_ = std::min(static_cast<int>((pointer.y - keys_.y) / key_height()), kLetterRows);
    column_ = std::min(static_cast<int>((pointer.x - keys_.x) / keys_.width * kKeyColumns), kKeyColumns - 1);
    return true;
  }

  [[nodiscard]] std::string shown(std::string_view text) const {
    return question_.secret ? std::string(count_characters(text), '*') : std::string(text);
  }

  void draw_box(view::Canvas& canvas, view::Rect box) const {
    const view::TextStyle style{.size = 20, .colour = view::theme::kGold};
    canvas.fill(box, view::theme::kInk);
    canvas.outline(box, 1, view::theme::kAccent);
    const view::Rect inner = box.inset(8);
    const std::string before = shown(line_.before_caret());
    const std::string through = before + shown(line_.composition());
    const std::string whole = through + shown(line_.after_caret());
    const float caret = canvas.caret(whole, through, style);
    const float left = inner.x - std::max(0.F, caret + 2 - inner.width);
    const view::Canvas::Viewport clip(canvas, {inner.x, box.y, inner.width, box.height});
    canvas.text(whole, {left, box.centre().y}, style);
    if (composing()) {
      const float start = canvas.caret(whole, before, style);
      canvas.fill({left + std::min(start, caret), box.centre().y + 12, std::abs(caret - start), 2},
                  view::theme::kAccent);
    }
    if (context_.now.time_since_epoch() % std::chrono::seconds(1) < std::chrono::milliseconds(650))
      canvas.fill({left + caret, inner.y + 2, 2, inner.height - 4}, view::theme::kText);
  }

  void draw_keys(view::Canvas& canvas) const {
    const float pitch = keys_.width / kKeyColumns;
    for (int row = 0; row <= kLetterRows; ++row) {
      const int span = row == kLetterRows ? 2 : 1;
      for (int column = 0; column < kKeyColumns; column += span) {
        const view::Rect key{keys_.x + pitch * static_cast<float>(column),
                             keys_.y + key_height() * static_cast<float>(row),
                             pitch * static_cast<float>(span), key_height()};
        const bool lit = row == row_ && column / span == column_ / span;
        canvas.fill(key.inset(2), lit ? view::theme::kAccent : view::theme::kEdge.faded(0.55F));
        canvas.text(span == 2 ? kToolLabels[column / 2] : letter(row, column), key.centre(),
                    {.size = span == 2 ? 15.F : 18.F,
                     .colour = lit ? view::theme::kInk : view::theme::kText,
                     .align = view::Align::Centre,
                     .bold = lit});
      }
    }
  }

  Context& context_;
  Screen* beneath_;
  Question question_;
  TextLine line_;
  std::string error_;
  bool shifted_ = false;
  int row_ = kLetterRows;
  int column_ = 0;
  // As last drawn.
  view::Rect box_;
  view::Rect keys_;
};

}  // namespace

void open_prompt(Context& context, Question question) {
  context.screens.open(std::make_unique<Prompt>(context, std::move(question), nullptr));
}

void open_line(Context& context, Question question) {
  context.screens.open(std::make_unique<Prompt>(context, std::move(question), &context.screens.top()));
}

}  // namespace wingmate::app
