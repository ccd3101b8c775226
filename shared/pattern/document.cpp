#include "shared/pattern/document.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <map>

#include "shared/core/text.hpp"
#include "shared/pattern/line_index.hpp"

namespace wingmate::pattern {
namespace {

using TagSet = std::uint32_t;

constexpr std::size_t kLongestName = 48;

constexpr TagSet tags(auto... tag) { return (0U | ... | (1U << static_cast<unsigned>(tag))); }

constexpr TagSet kActions = tags(Tag::Action, Tag::ActionRef);
constexpr TagSet kBullets = tags(Tag::Bullet, Tag::BulletRef);
constexpr TagSet kCommands = kActions | tags(Tag::Fire, Tag::FireRef, Tag::Repeat, Tag::ChangeDirection,
                                             Tag::ChangeSpeed, Tag::Accel, Tag::Vanish, Tag::Wait);
constexpr TagSet kDefinitions = tags(Tag::Bullet, Tag::Action, Tag::Fire);
constexpr TagSet kReferences = tags(Tag::BulletRef, Tag::ActionRef, Tag::FireRef);
constexpr TagSet kTyped = tags(Tag::Direction, Tag::Speed, Tag::Horizontal, Tag::Vertical);
constexpr TagSet kNumbers = kTyped | tags(Tag::Wait, Tag::Times, Tag::Term, Tag::Param);
constexpr TagSet kAiming = tags(Tag::Direction, Tag::Speed);

/// What an element may hold.
struct Rule {
  std::string_view name;
  TagSet many = 0;
  TagSet once = 0;
  std::array<TagSet, 2> needs{};  ///< At least one child from each of these.
};

/// In the order of Tag.
constexpr std::array kRules{
    Rule{"bulletml", kDefinitions},
    Rule{"bullet", kActions, kAiming},
    Rule{"action", kCommands},
    Rule{"fire", 0, kAiming | kBullets, {kBullets}},
    Rule{"bulletRef", tags(Tag::Param)},
    Rule{"actionRef", tags(Tag::Param)},
    Rule{"fireRef", tags(Tag::Param)},
    Rule{"repeat", kActions, tags(Tag::Times), {tags(Tag::Times), kActions}},
    Rule{"changeDirection", 0, tags(Tag::Direction, Tag::Term), {tags(Tag::Direction), tags(Tag::Term)}},
    Rule{"changeSpeed", 0, tags(Tag::Speed, Tag::Term), {tags(Tag::Speed), tags(Tag::Term)}},
    Rule{"accel", 0, tags(Tag::Horizontal, Tag::Vertical, Tag::Term), {tags(Tag::Term)}},
    Rule{"vanish"},
    Rule{"wait"},
    Rule{"times"},
    Rule{"term"},
    Rule{"param"},
    Rule{"direction"},
    Rule{"speed"},
    Rule{"horizontal"},
    Rule{"vertical"},
};

/// In the order of Mode.
constexpr std::array<std::string_view, 4> kModeNames{"absolute", "relative", "sequence", "aim"};
constexpr std::array<std::string_view, 3> kOrientations{"none", "vertical", "horizontal"};

bool is_in(TagSet set, Tag tag) { return (set & tags(tag)) != 0; }
const Rule& rule_of(Tag tag) { return kRules[static_cast<std::size_t>(tag)]; }
std::string shown(std::string_view text) { return printable(text, kLongestName); }

std::vector<std::string_view> names_in(TagSet set) {
  std::vector<std::string_view> names;
  for (std::size_t i = 0; i < kRules.size(); ++i) {
    if (is_in(set, static_cast<Tag>(i))) names.push_back(kRules[i].name);
  }
  return names;
}

template <class... Args>
[[noreturn]] void reject(std::size_t line, fmt::format_string<Args...> format, Args&&... args) {
  throw Mistake{line, fmt::format(format, std::forward<Args>(args)...)};
}

std::size_t choose_type(std::size_t line, std::string_view type, std::span<const std::string_view> choices) {
  const auto found = std::find(choices.begin(), choices.end(), trim(type));
  if (found == choices.end()) reject(line, "unknown type \"{}\"{}", shown(type), suggestion(type, choices));
  return found - choices.begin();
}

void read_attributes(Element& element, pugi::xml_node node) {
  const bool typed = is_in(kTyped, element.tag);
  std::vector<std::string_view> known;
  if (typed) known.emplace_back("type");
  if (is_in(kDefinitions | kReferences, element.tag)) known.emplace_back("label");
  if (element.tag == Tag::Direction) element.mode = Mode::Aim;

  for (const pugi::xml_attribute attribute : node.attributes()) {
    const std::string_view name = attribute.name();
    if (name.starts_with("xml") || name.find(':') != std::string_view::npos) continue;
    if (known.empty() || name != known.front()) {
      reject(element.line, "<{}> has no attribute \"{}\"{}", node.name(), shown(name),
             suggestion(name, known));
    }
    if (typed) {
      const std::span modes(kModeNames.data(), kModeNames.size() - (element.tag == Tag::Direction ? 0 : 1));
      element.mode = static_cast<Mode>(choose_type(element.line, attribute.value(), modes));
    } else {
      element.label = attribute.value();
    }
  }
  if (is_in(kReferences, element.tag) && element.label.empty()) {
    reject(element.line, "<{}> needs a label", node.name());
  }
}

/// The tag of a child called `name`, if `parent` may hold it beside those `seen` so far.
Tag admit(std::size_t line, std::string_view name, const Rule& parent, TagSet seen) {
  const TagSet allowed = parent.many | parent.once;
  const auto* rule =
      std::find_if(kRules.begin(), kRules.end(), [&](const Rule& r) { return r.name == name; });
  if (rule == kRules.end()) {
    reject(line, "unknown element <{}>{}", shown(name), suggestion(name, names_in(allowed)));
  }
  const auto tag = static_cast<Tag>(rule - kRules.begin());
  if (!is_in(allowed, tag)) {
    reject(line, "<{}> cannot be inside <{}>{}", name, parent.name, suggestion("", names_in(allowed)));
  }
  const TagSet rivals = is_in(kBullets, tag) ? kBullets : tags(tag);
  if (is_in(parent.once, tag) && (seen & rivals) != 0) {
    reject(line, "<{}> takes only one <{}>", parent.name, fmt::join(names_in(rivals), "> or <"));
  }
  return tag;
}

void read_formula(Element& element, std::string_view text) {
  Result<Formula> formula = parse_formula(text);
  if (!formula)
    reject(element.line, "bad expression in <{}>: {}", rule_of(element.tag).name, formula.error());
  element.formula = *std::move(formula);
  element.parameters = element.formula.parameters;
}

const Element& read_element(Document& document, const LineIndex& lines, pugi::xml_node node, Tag tag,
                            std::size_t depth) {
  Element& element = document.elements.emplace_back();
  element.tag = tag;
  element.line = lines.line_at(node.offset_debug());
  if (depth > kDeepestNesting) reject(element.line, "elements are nested over {} deep", kDeepestNesting);
  if (tag != Tag::Bulletml) read_attributes(element, node);

  const Rule& rule = rule_of(tag);
  TagSet seen = 0;
  std::string text;
  for (const pugi::xml_node inner : node.children()) {
    if (inner.type() != pugi::node_element) {
      text += inner.value();
      continue;
    }
    const Tag inner_tag = admit(lines.line_at(inner.offset_debug()), inner.name(), rule, seen);
    seen |= tags(inner_tag);
    element.children.push_back(&read_element(document, lines, inner, inner_tag, depth + 1));
    element.parameters = std::max(element.parameters, element.children.back()->parameters);
  }
  for (const TagSet needed : rule.needs) {
    if (needed == 0 || (seen & needed) != 0) continue;
    reject(element.line, "<{}> needs <{}>", rule.name, fmt::join(names_in(needed), "> or <"));
  }
  if (is_in(kNumbers, tag)) read_formula(element, text);
  return element;
}

void resolve_references(Document& document, Tag reference, Tag definition) {
  std::map<std::string_view, const Element*> labelled;
  for (const Element& element : document.elements) {
    if (element.tag == definition && !element.label.empty()) labelled[element.label] = &element;
  }
  for (Element& element : document.elements) {
    if (element.tag != reference) continue;
    if (const auto found = labelled.find(element.label); found != labelled.end()) {
      element.referent = found->second;
      continue;
    }
    std::vector<std::string> labels;
    labels.reserve(labelled.size());
    for (const auto& entry : labelled) labels.push_back(shown(entry.first));
    reject(element.line, "unknown label \"{}\": no <{}> has it{}", shown(element.label),
           rule_of(definition).name,
           suggestion(element.label, std::vector<std::string_view>(labels.begin(), labels.end())));
  }
}

void find_tops(Document& document) {
  for (const Element& element : document.elements) {
    if (element.tag != Tag::Action || !element.label.starts_with("top")) continue;
    if (document.tops.size() == kMostTopActions) reject(element.line, "over {} top actions", kMostTopActions);
    document.tops.push_back(&element);
  }
  if (document.tops.empty()) {
    reject(document.elements.front().line,
           "nothing would run: no <action> has a label that starts with \"top\"");
  }
}

pugi::xml_node find_root(const pugi::xml_document& tree, const LineIndex& lines) {
  const pugi::xml_node root = tree.document_element();
  if (root.name() != rule_of(Tag::Bulletml).name) {
    reject(lines.line_at(root.offset_debug()), "expected <bulletml>, not <{}>", shown(root.name()));
  }
  for (pugi::xml_node other = root.next_sibling(); other; other = other.next_sibling()) {
    if (other.type() != pugi::node_element) continue;
    reject(lines.line_at(other.offset_debug()), "<{}> follows the end of <bulletml>", shown(other.name()));
  }
  return root;
}

}  // namespace

const Element* Element::child(Tag wanted) const {
  const auto found = std::find_if(children.begin(), children.end(),
                                  [&](const Element* inner) { return inner->tag == wanted; });
  return found == children.end() ? nullptr : *found;
}

Document read_document(std::string_view xml) {
  pugi::xml_document tree;
  // Blank text is kept so that `1<!-- --> <!-- -->2` is not read as 12.
  const pugi::xml_parse_result parsed =
      tree.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata);
  const LineIndex lines(xml, parsed.encoding);
  if (!parsed) {
    const bool unclosed = parsed.status == pugi::status_end_element_mismatch;
    reject(lines.line_at(parsed.offset), "bad XML: {}",
           unclosed ? "a tag is not closed, or the file is cut short" : lowercase(parsed.description()));
  }

  const pugi::xml_node root = find_root(tree, lines);
  Document document;
  const std::size_t line = read_element(document, lines, root, Tag::Bulletml, 0).line;
  const std::size_t orientation = choose_type(line, root.attribute("type").as_string("none"), kOrientations);
  document.horizontal = kOrientations[orientation] == "horizontal";
  resolve_references(document, Tag::BulletRef, Tag::Bullet);
  resolve_references(document, Tag::ActionRef, Tag::Action);
  resolve_references(document, Tag::FireRef, Tag::Fire);
  find_tops(document);
  return document;
}

}  // namespace wingmate::pattern
