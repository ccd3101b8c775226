#include "shared/pattern/loose_xml.hpp"

#include <algorithm>

namespace wingmate::pattern {
namespace {

constexpr std::string_view kXmlSpace = " \t\r\n";
constexpr std::string_view kEndOfValue = " \t\r\n/>";
constexpr std::string_view kEndOfName = " \t\r\n/>=";

class XmlMender {
 public:
  explicit XmlMender(std::string_view xml) : rest_(xml) {}

  std::string mend() && {
    mended_ += take(rest_.find('<'));
    while (!rest_.empty() && !root_ended_) {
      markup();
      mended_ += take(rest_.find('<'));
    }
    return std::move(mended_);
  }

 private:
  void markup() {
    take(1);
    copy_space();
    const bool opens = starts_name();
    if (!opens && depth_ == 0 && !rest_.starts_with("!--")) return blank(take_through(">"));
    mended_ += '<';
    if (opens) {
      start_tag();
    } else if (rest_.starts_with("!--")) {
      mended_ += take_through("-->");
    } else if (rest_.starts_with("![CDATA[")) {
      mended_ += take_through("]]>");
    } else if (rest_.starts_with('/')) {
      root_ended_ = --depth_ == 0;
    }
  }

  void start_tag() {
    mended_ += take(rest_.find_first_of(kEndOfName));
    for (copy_space(); starts_name(); copy_space()) attribute();
    if (rest_.starts_with('>')) ++depth_;
  }

  void attribute() {
    mended_ += ' ';
    mended_ += take(rest_.find_first_of(kEndOfName));
    copy_space();
    if (!rest_.starts_with('=')) return;
    mended_ += take(1);
    copy_space();
    if (rest_.starts_with('"') || rest_.starts_with('\'')) {
      const std::string_view quote = take(1);
      mended_.append(quote).append(take_through(quote));
    } else {
      mended_.append("\"").append(take(rest_.find_first_of(kEndOfValue))).append("\"");
    }
  }

  [[nodiscard]] bool starts_name() const {
    const char first = rest_.empty() ? '\0' : rest_.front();
    return first == '_' || (first >= 'a' && first <= 'z') || (first >= 'A' && first <= 'Z');
  }

  void copy_space() { mended_ += take(rest_.find_first_not_of(kXmlSpace)); }

  void blank(std::string_view text) {
    for (const char letter : text) mended_ += letter == '\r' || letter == '\n' ? letter : ' ';
  }

  std::string_view take(std::size_t most) {
    const std::string_view taken = rest_.substr(0, most);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view take_through(std::string_view end) {
    return take(std::min(rest_.find(end), rest_.size()) + end.size());
  }

  std::string_view rest_;
  std::string mended_;
  std::size_t depth_ = 0;
  bool root_ended_ = false;
};

}  // namespace

std::string mend_loose_xml(std::string_view xml) { return XmlMender(xml).mend(); }

}  // namespace wingmate::pattern
