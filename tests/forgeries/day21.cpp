#include "exhibit.hpp"

#include <aoc21/day21/day.hpp>

namespace aoc21::testing::day21_forgeries {

TEST_SUITE_BEGIN("forgeries");

TEST_CASE("day 21: from every start, only the true answers pass") {
    for (int first = 1; first <= 10; ++first) {
        for (int second = 1; second <= 10; ++second) {
            const exhibit<day21> game{message::of(first, ' ', second).view()};
            CHECK(game.is_pinned_down_by("rolls-replayed", 0));
            CHECK(game.is_pinned_down_by("universes-conserved", 1));
        }
    }
}

TEST_CASE("day 21: the count over both players' states") {
    CHECK(exhibit<day21>{"4 8"}.is_pinned_down_by("joint-states-recounted", 1));
    for (const std::string_view starts : {"3 1", "10 10", "1 10"}) {
        CHECK(exhibit<day21>{starts}.passes("joint-states-recounted"));
    }
}

TEST_SUITE_END();

} // namespace aoc21::testing::day21_forgeries
