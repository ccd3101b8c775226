#include "client/app/profile/kept_seat.hpp"

#include <gmock/gmock.h>

#include "tests/support/scratch_folder.hpp"

namespace wingmate::app {
namespace {

class KeptSeats : public testing::Test {
 protected:
  SeatSlot claim(const std::string& address = "far.example/ABC", const std::string& player = "Zoé \"Z\"") {
    return SeatSlot::claim(seats, transport::parse_address(address).value(), player).value();
  }

  /// A slot that goes without `forget` is all that a crash leaves.
  void crash_with(const KeptSeat& held) { EXPECT_TRUE(claim("far.example", held.name).keep(held, {})); }

  void age(std::chrono::seconds time) const {
    std::filesystem::last_write_time(file, std::filesystem::file_time_type::clock::now() - time);
  }

  ScratchFolder folder;
  const std::filesystem::path seats = folder / "seats";
  const std::filesystem::path file = seats / "1.toml";
  const KeptSeat seat{{{"far.example", protocol::kDefaultPort, "ABC"}, {"10.0.0.1", 7, "ABC"}},
                      "Zoé \"Z\"",
                      {1, 2, 3},
                      {UINT64_MAX, 5}};
};

TEST_F(KeptSeats, OneThatACrashLeftIsForItsOwnerAloneAndComesBackWhole) {
  crash_with(seat);
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(file).permissions(), perms::owner_read | perms::owner_write);
  EXPECT_THAT(abandoned_seats(seats), testing::ElementsAre(seat));
  for (const char* address : {"far.example/ABC", "far.example", "10.0.0.1:7/abc"})
    EXPECT_EQ(claim(address).seat(), seat) << address;
}

TEST_F(KeptSeats, OneIsNotTakenForAnotherRoomServerOrPlayer) {
  crash_with(seat);
  for (const char* address : {"far.example/XYZ", "far.example:9/ABC", "near.example/ABC"})
    EXPECT_FALSE(claim(address).seat()) << address;
  KeptSeat other = seat;
  other.name = "Bo";
  crash_with(other);
  EXPECT_THAT(abandoned_seats(seats), testing::ElementsAre(seat, other));
}

TEST_F(KeptSeats, OneThatARunningCopyHoldsIsNeitherOfferedNorTaken) {
  crash_with(seat);
  const SeatSlot running = claim();
  EXPECT_THAT(abandoned_seats(seats), testing::IsEmpty());
  EXPECT_FALSE(claim().seat());
  EXPECT_TRUE(exists(file));
}

TEST_F(KeptSeats, OneInUseStaysFreshAndOneTooOldToWorkIsRemoved) {
  crash_with(seat);
  {
    SeatSlot running = claim();
    age(std::chrono::hours(1));
    EXPECT_TRUE(running.keep(seat, Clock::now()));
  }
  EXPECT_THAT(abandoned_seats(seats), testing::SizeIs(1));
  age(protocol::kSeatKeptFor + std::chrono::seconds(10));
  EXPECT_THAT(abandoned_seats(seats), testing::IsEmpty());
  EXPECT_FALSE(exists(file));
}

TEST_F(KeptSeats, ADamagedOneIsRemoved) {
  for (const char* text : {"", "\xff\xfe", "addresses = []\nname = 'A'\nserver_key = 'z'\nticket = [1]"}) {
    ASSERT_TRUE(write_file_atomically(file, text));
    EXPECT_THAT(abandoned_seats(seats), testing::IsEmpty());
    EXPECT_FALSE(exists(file));
  }
}

TEST_F(KeptSeats, AFolderThatCannotBeMadeIsAnErrorThatNamesIt) {
  ASSERT_TRUE(write_file_atomically(seats, "a file"));
  EXPECT_THAT(SeatSlot::claim(seats, {}, "Ana").error(), testing::HasSubstr(seats.string()));
}

}  // namespace
}  // namespace wingmate::app
