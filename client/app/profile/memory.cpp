#include "client/app/profile/memory.hpp"

#include "shared/protocol/room_code.hpp"

namespace wingmate::app {
namespace {

constexpr std::size_t kMostLessons = 256;

template <class Value>
void read_latest(Latest<Value>& latest, const content::TomlValue& table) {
  read_into(latest.value, table["latest"]);
  read_into(latest.setting, table["setting"]);
}

template <class Value>
std::string write_latest(std::string_view key, const Latest<Value>& latest) {
  if (!latest.value) return {};
  const std::string setting = latest.setting ? ", setting = " + to_toml(*latest.setting) : "";
  return fmt::format("{} = {{ latest = {}{} }}\n", key, to_toml(*latest.value), setting);
}

}  // namespace

void Memory::note_server(const transport::Address& address) {
  std::erase_if(recent_servers, [&](const transport::Address& old) { return is_same_server(old, address); });
  recent_servers.insert(recent_servers.begin(), address);
  if (recent_servers.size() > kMostRecentServers) recent_servers.pop_back();
}

Memory Memory::read(const content::TomlValue& top) {
  Memory read;
  read_into(read.recent_servers, top["recent_servers"]);
  read_latest(read.ship, top["ship"]);
  read_latest(read.difficulty, top["difficulty"]);
  read_latest(read.teach_controls, top["teach_controls"]);
  for (const content::TomlValue& lesson : top["lessons"].items(kMostLessons))
    read.lessons.emplace(lesson.text());
  read.host_code = protocol::canonical_code(top["host_code"].text_or(""));
  return read;
}

std::string Memory::write() const {
  std::string text = fmt::format("recent_servers = {}\n", to_toml(recent_servers));
  text += write_latest("ship", ship);
  text += write_latest("difficulty", difficulty);
  text += write_latest("teach_controls", teach_controls);
  if (!lessons.empty()) text += fmt::format("lessons = {}\n", toml_list({lessons.begin(), lessons.end()}));
  if (!host_code.empty()) text += fmt::format("host_code = {}\n", toml_quoted(host_code));
  return text;
}

}  // namespace wingmate::app
