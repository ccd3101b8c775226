#include "client/app/profile/kept_seat.hpp"

#include <algorithm>
#include <bit>

#include "client/app/profile/memory.hpp"
#include "shared/core/files.hpp"
#include "shared/core/text.hpp"
#include "shared/system/browser.hpp"

namespace wingmate::app {
namespace {

namespace fs = std::filesystem;

constexpr int kMostSlots = 64;
constexpr std::size_t kMostSeatBytes = 8 << 10;
/// The file's time says when the seat was last in use, to within this.
constexpr std::chrono::seconds kRefreshEvery{5};

/// TOML's integers are signed.
using StoredTicket = std::array<std::int64_t, std::tuple_size_v<protocol::Ticket>>;

std::string seat_text(const KeptSeat& seat) {
  const auto ticket = std::bit_cast<StoredTicket>(seat.ticket);
  return fmt::format("addresses = {}\nname = {}\nserver_key = \"{}\"\nticket = [{}, {}]\n{}",
                     to_toml(seat.addresses), toml_quoted(seat.name), transport::to_hex(seat.server_key),
                     ticket[0], ticket[1],
                     seat.invite ? fmt::format("invite = \"{}\"\n", to_word(*seat.invite)) : "");
}

KeptSeat read_seat(const content::TomlValue& top) {
  KeptSeat seat{.name = printable(top["name"].text(), protocol::kMostNameCharacters)};
  read_into(seat.addresses, top["addresses"]);
  const std::optional<transport::Key> key = transport::key_from_hex(top["server_key"].text());
  const std::vector<content::TomlValue> ticket = top["ticket"].items(seat.ticket.size());
  if (seat.addresses.empty() || !key || ticket.size() != seat.ticket.size()) top.refuse("it is incomplete");
  seat.server_key = *key;
  if (top["invite"]) {
    const Result<reach::Invite> invite = reach::read_invite(top["invite"].text(kMostSeatBytes));
    if (!invite) top.refuse(invite.error());
    seat.invite = *invite;
  }
  for (std::size_t half = 0; half < ticket.size(); ++half)
    seat.ticket[half] = static_cast<std::uint64_t>(ticket[half].integer(INT64_MIN, INT64_MAX));
  return seat;
}

std::optional<KeptSeat> usable_seat(const fs::path& file) {
  std::error_code missing;
  const fs::file_time_type used = fs::last_write_time(file, missing);
  if (missing ||
      std::chrono::abs(fs::file_time_type::clock::now() - used) > protocol::kSeatKeptFor + kRefreshEvery)
    return std::nullopt;
  std::optional<KeptSeat> seat;
  std::ignore = read_file(file, kMostSeatBytes).and_then([&](const std::string& text) {
    return content::read_toml(text, file.string(),
                              [&](const content::TomlValue& top) { seat = read_seat(top); });
  });
  return seat;
}

Result<> store_seat(const fs::path& file, const KeptSeat& seat, bool changed) {
  std::error_code missing;
  if (!changed) fs::last_write_time(file, fs::file_time_type::clock::now(), missing);
  return changed || missing ? write_file_atomically(file, seat_text(seat)) : Result<>{};
}

}  // namespace

bool KeptSeat::suits(const transport::Address& address, const std::string& player) const {
  return name == player && std::ranges::any_of(addresses, [&](const transport::Address& known) {
           return address.code.empty() ? is_same_server(known, address) : known == address;
         });
}

std::vector<KeptSeat> abandoned_seats(const fs::path& folder) {
  std::vector<KeptSeat> seats;
  for (const fs::path& file : list_files(folder, ".toml")) {
    const std::optional<SeatSlot> slot = SeatSlot::open(file).value_or(std::nullopt);
    if (slot && slot->seat_) seats.push_back(*slot->seat_);
  }
  return seats;
}

Result<std::optional<SeatSlot>> SeatSlot::open(const fs::path& file) {
  // A lock's own file is never removed: two copies could then each lock a file of that name.
  Result<std::optional<FileLock>> lock = FileLock::try_take(fs::path(file).replace_extension(".lock"));
  if (!lock) return tl::unexpected(lock.error());
  if (!*lock) return std::nullopt;
  SeatSlot slot{file, std::move(**lock), usable_seat(file)};
  if (!slot.seat_) slot.forget();
  return slot;
}

Result<SeatSlot> SeatSlot::claim(const fs::path& folder, const transport::Address& address,
                                 const std::string& player) {
  for (const fs::path& file : list_files(folder, ".toml")) {
    std::optional<SeatSlot> slot = open(file).value_or(std::nullopt);
    if (slot && slot->seat_ && slot->seat_->suits(address, player)) return std::move(*slot);
  }
  for (int number = 1; number <= kMostSlots; ++number) {
    Result<std::optional<SeatSlot>> slot = open(folder / fmt::format("{}.toml", number));
    if (!slot) return tl::unexpected(slot.error());
    if (*slot && !(*slot)->seat_) return std::move(**slot);
  }
  return fail("{} holds {} seats already", folder.string(), kMostSlots);
}

Result<> SeatSlot::keep(const KeptSeat& seat, Time now) {
  if (writing_.valid())
    return writing_.wait_for(Duration{}) == std::future_status::ready ? writing_.get() : Result<>{};
  const bool changed = seat_ != seat;
  if (!changed && now < refresh_at_) return {};
  seat_ = seat;
  refresh_at_ = now + kRefreshEvery;
  if (kInBrowser) return store_seat(file_, seat, changed);
  writing_ = std::async(std::launch::async, store_seat, file_, seat, changed);
  return {};
}

void SeatSlot::forget() {
  writing_ = {};
  seat_.reset();
  std::error_code stays_until_it_is_too_old;
  fs::remove(file_, stays_until_it_is_too_old);
}

}  // namespace wingmate::app
