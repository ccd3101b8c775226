#include "client/platform/typesetter.hpp"

#include <algorithm>
#include <cmath>

namespace wingmate::platform {
namespace {

constexpr std::size_t kWordsKept = 16384;

int whole(float pixels) { return static_cast<int>(std::lround(pixels)); }

}  // namespace

Typesetter::Typesetter(Fonts& fonts)
    : fonts_(fonts), lines_(kWordsKept, [](const SetLine& line) { return line.words.size() + 1; }) {}

const SetLine& Typesetter::set(std::string_view text, Type type) {
  return lines_.get({type, std::string(text)}, [&] {
    SetLine line;
    for (WordAt& next : drawable_words(text, type)) {
      int left = 0;
      if (!line.words.empty()) {
        const SetWord& last = line.words.back();
        left = last.left + whole(width(last.word, type) + gap(last.word, next.word, type));
      }
      const int own = whole(width(next.word, type));
      line.words.push_back({std::move(next), left, own});
      line.width = left + own;
    }
    return line;
  });
}

int Typesetter::caret(std::string_view text, std::string_view before, Type type) {
  const std::size_t place = normalised(before).size();
  // The caret stands by the last word that starts before it, or else by the first word.
  const SetWord* host = nullptr;
  for (const SetWord& word : set(text, type).words) {
    if (word.offset < std::max<std::size_t>(place, 1) && (host == nullptr || word.offset > host->offset))
      host = &word;
  }
  if (host == nullptr) return 0;
  Word passed = host->word;
  passed.text = passed.text.substr(0, place - host->offset);
  const int into = std::min(whole(width(passed, type)), host->width);
  return host->left + (passed.right_to_left ? host->width - into : into);
}

/// A word that no one font has is taken apart, so that each of its clusters can find a font.
std::vector<WordAt> Typesetter::drawable_words(std::string_view text, Type type) {
  std::vector<WordAt> words;
  for (const WordAt& at : words_of(normalised(text), type.spacing != 0)) {
    if (fonts_.ems(at.word, type.bold)) {
      words.push_back(at);
      continue;
    }
    std::vector<Cluster> clusters = clusters_of(at.word.text);
    if (at.word.right_to_left) std::ranges::reverse(clusters);
    for (const Cluster& cluster : clusters) {
      Word part{std::string(cluster.text), at.word.script, at.word.right_to_left};
      if (!fonts_.ems(part, type.bold)) part = words_of("?", false).front().word;
      words.push_back({part, at.offset + (cluster.text.data() - at.word.text.data())});
    }
  }
  return words;
}

/// Every digit is as wide as a zero, so a number stands still while it counts.
float Typesetter::width(const Word& word, Type type) {
  const float ems = fonts_.ems(word.is_digit() ? Word{"0", word.script} : word, type.bold).value_or(0);
  return ems * static_cast<float>(type.pixels);
}

/// Spaced letters are shaped one by one, so their kerning is taken from the width of the pair.
float Typesetter::gap(const Word& left, const Word& right, Type type) {
  if (type.spacing == 0 || !left.takes_spacing() || !right.takes_spacing()) return 0;
  const auto spacing = static_cast<float>(type.spacing);
  const auto kerns = [](const Word& word) { return word.text.size() == 1 && !word.is_digit(); };
  if (!kerns(left) || !kerns(right)) return spacing;
  return spacing + width({left.text + right.text, left.script}, type) - width(left, type) -
         width(right, type);
}

}  // namespace wingmate::platform
