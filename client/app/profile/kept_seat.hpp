// The seat that a running game holds on a server, kept on disk so that a crash does not cost it.
//
// Each running copy locks one numbered slot in the seats folder. A seat in a slot that nobody has locked
// was left by a copy that died, and is there for the taking.
#pragma once

#include <future>
#include <optional>
#include <vector>

#include "shared/protocol/messages.hpp"
#include "shared/reach/invite.hpp"
#include "shared/system/storage.hpp"
#include "shared/transport/address.hpp"
#include "shared/transport/keys.hpp"

namespace wingmate::app {

struct KeptSeat {
  /// Every way to the room. The first is the one by which it was joined.
  std::vector<transport::Address> addresses;
  std::string name;
  transport::Key server_key{};  ///< No server with another key may see the ticket.
  protocol::Ticket ticket{};
  std::optional<reach::Invite> invite;  ///< If there was one, it is the way back through the routers.

  /// Whether this is what `player` wants when they join `address`. With no code, any room there will do.
  [[nodiscard]] bool suits(const transport::Address& address, const std::string& player) const;

  bool operator==(const KeptSeat&) const = default;
};

/// Those that no running copy holds. Any that is unreadable, or too old to work, is removed.
[[nodiscard]] std::vector<KeptSeat> abandoned_seats(const std::filesystem::path& folder);

/// One slot, which is this copy's for as long as the object lives. Its seat stays unless it is forgotten.
class SeatSlot {
 public:
  /// The slot of an abandoned seat that suits, or else an empty one.
  [[nodiscard]] static Result<SeatSlot> claim(const std::filesystem::path& folder,
                                              const transport::Address& address, const std::string& player);

  [[nodiscard]] const std::optional<KeptSeat>& seat() const { return seat_; }

  /// Call it for as long as the server holds the seat. It never waits for the disk, so a failure shows later.
  [[nodiscard]] Result<> keep(const KeptSeat& seat, Time now);
  void forget();

 private:
  SeatSlot(std::filesystem::path file, FileLock lock, std::optional<KeptSeat> seat)
      : file_(std::move(file)), lock_(std::move(lock)), seat_(std::move(seat)) {}

  friend std::vector<KeptSeat> abandoned_seats(const std::filesystem::path& folder);
  /// None if a running copy holds it.
  [[nodiscard]] static Result<std::optional<SeatSlot>> open(const std::filesystem::path& file);

  std::filesystem::path file_;
  FileLock lock_;
  std::optional<KeptSeat> seat_;
  Time refresh_at_;
  std::future<Result<>> writing_;  ///< Last, so that the lock outlasts it.
};

}  // namespace wingmate::app
