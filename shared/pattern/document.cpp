#include "shared/pattern/document.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

#include "shared/core/text.hpp"
#include "shared/pattern/children.hpp"
#include "shared/pattern/line_index.hpp"
#include "shared/pattern/loose_xml.hpp"

namespace wingmate::pattern {
namespace {

constexpr std::size_t kLongestName = 48;

/// In the order of Mode.
constexpr std::array<std::string_view, 4> kModeNames{"absolute", "relative", "sequence", "aim"};
constexpr std::array<std::string_view, 3> kOrientations{"none", "vertical", "horizontal"};

std::string shown(std::string_view text) { return printable(text, kLongestName); }

template <class... Args>
[[noreturn]] void reject(std::size_t line, fmt::format_string<Args...> format, Args&&... args) {
  throw Mistake{line, fmt::format(format, std::forward<Args>(args)...)};
}

std::string unknown_type(std::string_view type, std::span<const std::string_view> choices) {
  return fmt::format("unknown type \"{}\"{}", shown(type), suggestion(type, choices));
}

std::string unknown_attribute(Tag tag, std::string_view name) {
  std::vector<std::string_view> known;
  if (is_in(kTyped, tag)) known.emplace_back("type");
  if (is_in(kDefinitions | kReferences, tag)) known.emplace_back("label");
  return fmt::format("<{}> has no attribute \"{}\"{}", rule_of(tag).name, shown(name),
                     suggestion(name, known));
}

std::string unknown_element(std::string_view name, Tag parent) {
  if (name == rule_of(Tag::Bulletml).name) return "<bulletml> cannot be inside another element";
  const Rule& rule = rule_of(parent);
  return fmt::format("unknown element <{}>{}", shown(name),
                     suggestion(name, names_in(rule.many | rule.once)));
}

std::string bad_expression(Tag tag, std::string_view cause) {
  return fmt::format("bad expression in <{}>: {}", rule_of(tag).name, cause);
}

Tag definition_of(Tag reference) {
  if (reference == Tag::BulletRef) return Tag::Bullet;
  return reference == Tag::ActionRef ? Tag::Action : Tag::Fire;
}

/// The text inside an element, which comments and other elements may break into pieces.
struct Text {
  std::string whole;
  std::string_view first_piece;  ///< The first that is not blank.
};

class ElementReader {
 public:
  ElementReader(Document& document, const LineIndex& lines, Warnings& warnings)
      : document_(document), lines_(lines), warnings_(warnings) {}

  Element& read(pugi::xml_node node, Tag tag, Tag parent, std::size_t depth) {
    Element& element = document_.elements.emplace_back();
    element.tag = tag;
    element.parent = parent;
    element.line = lines_.line_at(node.offset_debug());
    if (depth > kDeepestNesting) reject(element.line, "elements are nested over {} deep", kDeepestNesting);
    tag == Tag::Bulletml ? read_orientation(element, node) : read_attributes(element, node);

    Text text;
    std::vector<Element*> found;
    for (const pugi::xml_node inner : node.children()) {
      if (inner.type() != pugi::node_element) {
        text.whole += inner.value();
        if (text.first_piece.empty()) text.first_piece = trim(inner.value());
      } else if (const std::optional<Tag> inner_tag = identify(inner, tag, text)) {
        found.push_back(&read(inner, *inner_tag, tag, depth + 1));
      }
    }
    adopt_children(element, found, warnings_);
    read_text(element, text);
    for (const Element* command : element.commands())
      document_.has_bare_bullets |= is_in(kBullets, command->tag);
    return element;
  }

 private:
  /// libbulletml stops reading an element at its first text, so what follows that may be anything.
  std::optional<Tag> identify(pugi::xml_node node, Tag parent, const Text& before) {
    const std::optional<Tag> tag = tag_named(node.name());
    if (tag && tag != Tag::Bulletml) return tag;
    const std::size_t line = lines_.line_at(node.offset_debug());
    if (before.first_piece.empty()) throw Mistake{line, unknown_element(node.name(), parent)};
    warnings_.add(line, [&] { return "ignored: " + unknown_element(node.name(), parent); });
    return std::nullopt;
  }

  /// libbulletml looks for the word in every attribute, whatever its name.
  void read_orientation(const Element& root, pugi::xml_node node) {
    for (const pugi::xml_attribute attribute : node.attributes()) {
      document_.horizontal |= trim(attribute.value()) == "horizontal";
    }
    const std::string_view type = trim(node.attribute("type").as_string("none"));
    if (std::find(kOrientations.begin(), kOrientations.end(), type) != kOrientations.end()) return;
    warnings_.add(root.line, [&] { return "ignored: " + unknown_type(type, kOrientations); });
  }

  void read_attributes(Element& element, pugi::xml_node node) {
    if (element.tag == Tag::Direction) element.mode = Mode::Aim;
    for (const pugi::xml_attribute attribute : node.attributes()) {
      const std::string_view name = attribute.name();
      if (name == "type") {
        read_type(element, attribute.value());
      } else if (name == "label") {
        if (!is_in(kDefinitions | kReferences, element.tag)) {
          throw Mistake{element.line, unknown_attribute(element.tag, name)};
        }
        element.label = attribute.value();
      } else if (!name.starts_with("xml") && name.find(':') == std::string_view::npos) {
        warnings_.add(element.line, [&] { return "ignored: " + unknown_attribute(element.tag, name); });
      }
    }
  }

  void read_type(Element& element, std::string_view type) {
    const bool typed = is_in(kTyped, element.tag);
    const std::span fitting(kModeNames.data(), kModeNames.size() - (element.tag == Tag::Direction ? 0 : 1));
    const auto cause = [&] {
      return typed ? unknown_type(type, fitting) : unknown_attribute(element.tag, "type");
    };
    const std::size_t mode = std::find(kModeNames.begin(), kModeNames.end(), trim(type)) - kModeNames.begin();
    if (mode == kModeNames.size()) throw Mistake{element.line, cause()};
    const bool fits = typed && mode < fitting.size();
    element.mode = fits ? static_cast<Mode>(mode) : Mode::Absolute;
    if (!fits) warnings_.add(element.line, [&] { return "ignored: " + cause(); });
  }

  void read_text(Element& element, const Text& text) {
    if (is_in(kNumbers, element.tag)) return read_formula(element, text);
    if (text.first_piece.empty()) return;
    warnings_.add(element.line, [&] {
      return fmt::format("ignored: <{}> takes no text, such as \"{}\"", rule_of(element.tag).name,
                         shown(text.first_piece));
    });
  }

  void read_formula(Element& element, const Text& text) {
    if (text.first_piece.empty()) {
      element.fault = Fault::LacksNumber;
      return;
    }
    Result<Formula> formula = parse_formula(text.whole);
    if (!formula) {
      const std::string cause = std::move(formula).error();
      formula = parse_formula(text.first_piece);  // That is all that libbulletml reads.
      if (!formula) throw Mistake{element.line, bad_expression(element.tag, cause)};
      formula->oddity = fmt::format("only \"{}\" is read", shown(text.first_piece));
    }
    if (!formula->oddity.empty()) {
      warnings_.add(element.line,
                    [&] { return fmt::format("in <{}>, {}", rule_of(element.tag).name, formula->oddity); });
    }
    element.formula = *std::move(formula);
    element.parameters = element.formula.parameters;
    document_.has_parameter_zero |= element.formula.has_parameter_zero;
  }

  Document& document_;
  const LineIndex& lines_;
  Warnings& warnings_;
};

void resolve_references(Document& document) {
  std::map<std::pair<Tag, std::string_view>, const Element*> labelled;
  for (const Element& element : document.elements) {
    if (is_in(kDefinitions, element.tag) && element.label) labelled[{element.tag, *element.label}] = &element;
  }
  for (Element& element : document.elements) {
    if (!is_in(kReferences, element.tag)) continue;
    if (!element.label) {
      element.fault = Fault::LacksLabel;
    } else if (const auto found = labelled.find({definition_of(element.tag), *element.label});
               found != labelled.end()) {
      element.referent = found->second;
    } else {
      element.fault = Fault::UnknownLabel;
    }
  }
}

std::string unknown_label(const Document& document, Tag definition, std::string_view label) {
  constexpr std::size_t kMostLabelsCompared = 500;
  std::vector<std::string> labels;
  for (const Element& element : document.elements) {
    if (labels.size() == kMostLabelsCompared) break;
    if (element.tag == definition && element.label) labels.push_back(shown(*element.label));
  }
  return fmt::format("unknown label \"{}\": no <{}> has it{}", shown(label), rule_of(definition).name,
                     suggestion(label, std::vector<std::string_view>(labels.begin(), labels.end())));
}

void find_tops(Document& document) {
  for (const Element& element : document.elements) {
    if (element.tag != Tag::Action || !element.label || !element.label->starts_with("top")) continue;
    if (document.tops.size() == kMostTopActions) reject(element.line, "over {} top actions", kMostTopActions);
    document.tops.push_back(&element);
  }
  if (document.tops.empty()) {
    reject(document.elements.front().line,
           "nothing would run: no <action> has a label that starts with \"top\"");
  }
}

pugi::xml_node find_root(const pugi::xml_document& tree, const LineIndex& lines, Warnings& warnings) {
  const pugi::xml_node root = tree.document_element();
  if (root.name() != rule_of(Tag::Bulletml).name) {
    reject(lines.line_at(root.offset_debug()), "expected <bulletml>, not <{}>", shown(root.name()));
  }
  for (pugi::xml_node other = root.next_sibling(); other; other = other.next_sibling()) {
    if (other.type() != pugi::node_element) continue;
    warnings.add(lines.line_at(other.offset_debug()), [&] {
      return fmt::format("ignored: <{}> follows the end of <bulletml>", shown(other.name()));
    });
  }
  return root;
}

/// Fills `tree`, and returns where its lines start.
LineIndex parse_xml(std::string_view xml, pugi::xml_document& tree, Warnings& warnings) {
  // Blank text is kept so that `1<!-- --> <!-- -->2` is not read as 12.
  constexpr unsigned kOptions = pugi::parse_default | pugi::parse_ws_pcdata;
  const pugi::xml_parse_result strict = tree.load_buffer(xml.data(), xml.size(), kOptions);
  LineIndex lines(xml, strict.encoding);
  if (strict) return lines;

  const std::string mended = mend_loose_xml(xml);
  const pugi::xml_parse_result loose = tree.load_buffer(mended.data(), mended.size(), kOptions);
  const std::size_t line = lines.line_at(strict.offset);
  const bool unclosed = strict.status == pugi::status_end_element_mismatch;
  if (!loose) {
    reject(line, "bad XML: {}",
           unclosed ? "a tag is not closed, or the file is cut short" : lowercase(strict.description()));
  }
  warnings.add(line, [&] { return "bad XML, read as libbulletml does: " + lowercase(strict.description()); });
  return {mended, loose.encoding};
}

}  // namespace

const Element* Element::child(Tag wanted) const {
  const auto found = std::find_if(children.begin(), children.end(),
                                  [&](const Element* inner) { return inner->tag == wanted; });
  return found == children.end() ? nullptr : *found;
}

Document read_document(std::string_view xml, Warnings& warnings) {
  pugi::xml_document tree;
  const LineIndex lines = parse_xml(xml, tree, warnings);
  Document document;
  ElementReader{document, lines, warnings}.read(find_root(tree, lines, warnings), Tag::Bulletml,
                                                Tag::Bulletml, 0);
  resolve_references(document);
  find_tops(document);
  return document;
}

std::string describe_fault(const Document& document, const Element& element) {
  const std::string_view name = rule_of(element.tag).name;
  switch (element.fault) {
    case Fault::NotACommand:
      return describe_misplaced(element);
    case Fault::LacksChild:
      return fmt::format("<{}> needs <{}>", name, fmt::join(names_in(unmet_need(element)), "> or <"));
    case Fault::LacksNumber:
      return bad_expression(element.tag, "it is empty");
    case Fault::LacksLabel:
      return fmt::format("<{}> needs a label", name);
    case Fault::UnknownLabel:
      return unknown_label(document, definition_of(element.tag), element.label.value_or(""));
    case Fault::None:
      break;
  }
  return {};
}

}  // namespace wingmate::pattern
