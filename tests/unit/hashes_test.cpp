// The keys of a search are regular, so a hash that is fine on random ones can still collide on
// them.
#include "burrows.hpp"
#include "support.hpp"

#include <aoc21/day23.hpp>
#include <aoc21/day24.hpp>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>
#include <vector>

namespace aoc21::testing::hashes_tests {

using namespace detail;

namespace {

/// The hashes of distinct keys must fill about as many slots as random numbers would.
void check_the_spread(const std::vector<uint64_t>& hashes, size_t slots) {
    std::set<size_t> filled;
    for (const uint64_t hash : hashes) {
        filled.insert(hash % slots);
    }
    const auto all = static_cast<double>(slots);
    const double at_random = all * -std::expm1(-static_cast<double>(hashes.size()) / all);
    CAPTURE(slots);
    CHECK(static_cast<double>(filled.size()) > 0.9 * at_random);
}

using position = burrow::checks::position;

/// Every position that so many departures lead to.
std::vector<position> layer_of(std::string_view letters, int departures) {
    const burrow::checks::journeys game{testing::burrow_writer::stacked(letters)};
    std::vector<position> layer{game.start};
    while (departures-- > 0) {
        std::set<std::pair<uint64_t, uint32_t>> seen;
        for (const position& now : std::exchange(layer, {})) {
            static_cast<void>(game.for_each_departure(now, [&](const position& next) {
                if (seen.emplace(next.waiting, next.hall.bytes).second) {
                    layer.push_back(next);
                }
            }));
        }
    }
    return layer;
}

} // namespace

TEST_SUITE_BEGIN("hashes");

TEST_CASE("day 23's hashes spread the positions of a layer") {
    for (const int departures : {2, 3, 4, 5}) {
        CAPTURE(departures);
        std::vector<uint64_t> of_the_solver;
        std::vector<uint64_t> of_the_check;
        for (const position& now : layer_of("BCBDDCBADBACADCA", departures)) {
            burrow::position same{.hall = {now.hall.bytes}, .counts = 0, .leavers = 0, .closed = 0};
            for (uint64_t rest = now.waiting; rest != 0; rest &= rest - 1) {
                same.add_a_leaver(lowest_one(rest) / burrow::deepest);
            }
            of_the_solver.push_back(burrow::key_set<storage::fixed>::hash(same.key()));
            of_the_check.push_back(
                burrow::checks::position_set<storage::fixed>::hash(now.waiting, now.hall.bytes));
        }
        for (const size_t slots : {4'096U, 32'768U}) {
            check_the_spread(of_the_solver, slots);
        }
        // One less than a power of two is the hard case: a remainder by 255 adds up the bytes.
        for (const size_t slots : {255U, 1'023U, 4'095U, 8'191U, 65'535U, 4'194'303U}) {
            check_the_spread(of_the_check, slots);
        }
    }
}

TEST_CASE("day 24's hash spreads registers that count up, in any stride") {
    for (const int128 stride : {int128{1}, int128{-26}, int128{1} << 32U, int128{1} << 64U}) {
        for (const int other : {0, 1, 2}) {
            std::vector<uint64_t> hashes;
            for (size_t digits_left = 1; digits_left <= 14; ++digits_left) {
                for (int count = 0; count < 30 * 30; ++count) {
                    alu::live_state state{digits_left, {}};
                    state.values[other] = count / 30 * stride;
                    state.values[alu::z] = count % 30 * stride;
                    hashes.push_back(state.hash());
                }
            }
            for (const size_t slots : {4'096U, 65'536U, 4'194'304U}) {
                check_the_spread(hashes, slots);
            }
        }
    }
}

TEST_SUITE_END();

} // namespace aoc21::testing::hashes_tests
