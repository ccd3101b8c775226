#include "client/platform/words.hpp"

#include <fribidi.h>
#include <hb.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <map>
#include <tuple>
#include <utility>

namespace wingmate::platform {
namespace {

/// Some scripts use no spaces, and a heap of marks on one letter is one cluster. Longer ones are cut, which
/// bounds the size of a word's picture.
constexpr std::size_t kLongestWordBytes = 96;
constexpr char32_t kNotUtf8 = 0;

/// The first character of `text`, which is not empty.
Cluster first_character(std::string_view text) {
  utf8proc_int32_t character = 0;
  const utf8proc_ssize_t size =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
  if (size < 1) return {text.substr(0, 1), kNotUtf8};
  return {text.substr(0, size), static_cast<char32_t>(character)};
}

const utf8proc_property_t& properties_of(char32_t character) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

bool is_word_by_itself(char32_t character) {
  return character == ' ' || (character >= '0' && character <= '9');
}

/// Scripts share some characters. ASCII punctuation counts as Latin, so that it kerns, and a shared letter
/// (the Arabic stretching stroke, or the Japanese long vowel) belongs to the word that it is in.
std::uint32_t script_of(char32_t character, std::uint32_t script_before) {
  if (character < 0x80) return HB_SCRIPT_LATIN;
  const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
  const bool is_shared_letter =
      script == HB_SCRIPT_COMMON && properties_of(character).category == UTF8PROC_CATEGORY_LM;
  return is_shared_letter || script == HB_SCRIPT_INHERITED ? script_before : std::uint32_t{script};
}

/// What the Unicode bidirectional algorithm makes of each cluster.
struct Directions {
  std::vector<FriBidiLevel> levels;
  std::vector<FriBidiStrIndex> places;

  explicit Directions(const std::vector<Cluster>& clusters)
      : levels(clusters.size()), places(clusters.size()) {
    std::vector<FriBidiChar> bases;
    std::vector<FriBidiCharType> letters;
    for (const Cluster& cluster : clusters) {
      const FriBidiCharType type = fribidi_get_bidi_type(bases.emplace_back(cluster.base));
      if (FRIBIDI_IS_LETTER(type)) letters.push_back(type);
    }
    // The first letter alone would turn an English sentence round for the Arabic name that opens it.
    const bool turned = !letters.empty() && FRIBIDI_IS_RTL(letters.front()) && FRIBIDI_IS_RTL(letters.back());
    FriBidiParType direction = turned ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
    // It fails only for want of memory.
    std::ignore = fribidi_log2vis(bases.data(), static_cast<FriBidiStrIndex>(bases.size()), &direction,
                                  nullptr, places.data(), nullptr, levels.data());
  }
};

}  // namespace

std::vector<Cluster> clusters_of(std::string_view text) {
  std::vector<Cluster> clusters;
  utf8proc_int32_t state = 0;
  for (utf8proc_int32_t before = 0; !text.empty();) {
    const Cluster next = first_character(text);
    const auto character = static_cast<utf8proc_int32_t>(next.base);
    const bool breaks = utf8proc_grapheme_break_stateful(std::exchange(before, character), character, &state);
    if (breaks || clusters.empty() || clusters.back().text.size() >= kLongestWordBytes) {
      clusters.push_back(next);
    } else {
      std::string_view& grown = clusters.back().text;
      grown = {grown.data(), grown.size() + next.text.size()};
    }
    text.remove_prefix(next.text.size());
  }
  return clusters;
}

std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) {
    const Cluster next = first_character(text);
    if (next.base != kNotUtf8) characters += next.base;
    text.remove_prefix(next.text.size());
  }
  return characters;
}

std::string normalised(std::string_view text) {
  std::vector<utf8proc_int32_t> points;
  for (const char32_t character : characters_of(text)) {
    if (is_joiner(character) || !properties_of(character).ignorable)
      points.push_back(static_cast<utf8proc_int32_t>(character));
  }
  // The UTF-8 is written over the characters, with a zero after it.
  points.push_back(0);
  const utf8proc_ssize_t size =
      utf8proc_reencode(points.data(), std::ssize(points) - 1,
                        static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_STABLE));
  return {reinterpret_cast<const char*>(points.data()), static_cast<std::size_t>(size)};
}

bool Word::takes_spacing() const {
  constexpr std::array kApart{HB_SCRIPT_COMMON, HB_SCRIPT_LATIN,    HB_SCRIPT_GREEK,    HB_SCRIPT_CYRILLIC,
                              HB_SCRIPT_HAN,    HB_SCRIPT_HIRAGANA, HB_SCRIPT_KATAKANA, HB_SCRIPT_HANGUL};
  return std::ranges::count(kApart, static_cast<hb_script_t>(script)) > 0;
}

std::vector<WordAt> words_of(std::string_view line, bool spaced) {
  const std::vector<Cluster> clusters = clusters_of(line);
  if (clusters.empty()) return {};
  const Directions directions(clusters);
  std::map<FriBidiStrIndex, WordAt> by_place;
  Word* word = nullptr;
  for (std::size_t i = 0; i < clusters.size(); ++i) {
    const auto& [text, base] = clusters[i];
    const std::uint32_t script = script_of(base, i > 0 ? word->script : std::uint32_t{HB_SCRIPT_COMMON});
    const bool continues = i > 0 && script == word->script &&
                           directions.levels[i] == directions.levels[i - 1] && !is_word_by_itself(base) &&
                           !is_word_by_itself(clusters[i - 1].base) && !(spaced && word->takes_spacing()) &&
                           word->text.size() < kLongestWordBytes;
    if (!continues) {
      WordAt& next = by_place[directions.places[i]];
      next = {{.script = script, .right_to_left = FRIBIDI_LEVEL_IS_RTL(directions.levels[i]) != 0},
              static_cast<std::size_t>(text.data() - line.data())};
      word = &next.word;
    }
    word->text += text;
  }
  std::vector<WordAt> words;
  words.reserve(by_place.size());
  for (auto& [place, at] : by_place) words.push_back(std::move(at));
  return words;
}

}  // namespace wingmate::platform
