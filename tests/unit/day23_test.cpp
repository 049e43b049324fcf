#include "burrows.hpp"
#include "support.hpp"

#include <aoc21/day23.hpp>

#include <algorithm>
#include <cstdlib>

namespace aoc21::testing::day23_tests {

using namespace detail::burrow;
using detail::random_source;

namespace {

/// The first answer, once every check has finished and none has failed.
std::string part1_of(const std::string& text) {
    const result outcome = detail::runners().find(23)->solve(text, {proof::full}, nullptr);
    REQUIRE_MESSAGE((outcome.proved[0] && outcome.checks.count(check_status::unfinished) == 0),
                    text);
    return outcome.part1.text().data();
}

} // namespace

TEST_SUITE_BEGIN("day23");

TEST_CASE("examples") {
    CHECK_EXAMPLE(day23, "#############\n#...........#\n###B#C#B#D###\n  #A#D#C#A#\n  #########",
                  12521, 44169);
    CHECK_EXAMPLE(day23, "#############\n#...........#\n###B#A#D#C###\n  #C#D#A#B#\n  #########",
                  13556, none);
    // Each would have to pass the other.
    CHECK_EXAMPLE(day23, "#############\n#...D.A.....#\n###.#B#C#.###\n  #########", none,
                  answer{});
    // The A walks to the floor of its room before the other follows.
    CHECK_EXAMPLE(day23, "#############\n#A..........#\n###A#B#C#D###\n  #.#B#C#D#\n  #########", 4,
                  answer{});
    CHECK(solved_text(23, drawing("CBADABCD")) == "608 28160"); // 606 if they could pass
}

TEST_CASE("the solver's worked example") {
    CHECK(part1_of(drawing("BACD")) == "46");
}

TEST_CASE("the shipped input") {
    CHECK(solved_text(23, shipped_input(23)) == shipped_answers(23));
}

TEST_CASE("no lemma loses the optimum, up to the deepest rooms") {
    random_source random{2023};
    int solvable = 0;
    for (int round = 0; round < 800; ++round) {
        const std::string text = scrambled(random, 1 + round % deepest, 1 + round % 7);
        solvable += part1_of(text) == "none" ? 0 : 1; // the full level searches without them
    }
    CHECK(solvable > 100);
}

TEST_CASE("all 2,520 boards are proved") {
    const int full_every = std::getenv("AOC21_EVERYTHING") == nullptr ? 40 : 1;
    std::string letters = "AABBCCDD";
    int boards = 0;
    int unsolvable = 0;
    do {
        const bool in_full = boards++ % full_every == 0;
        const result outcome = detail::runners().find(23)->solve(
            drawing(letters), {in_full ? proof::full : proof::standard}, nullptr);
        REQUIRE_MESSAGE((outcome.proved[0] && outcome.proved[1] &&
                         outcome.checks.count(check_status::unfinished) == 0),
                        letters);
        unsolvable += outcome.part2 == none ? 1 : 0;
    } while (std::ranges::next_permutation(letters).found);
    CHECK(unsolvable == 307);
}

TEST_SUITE_END();

} // namespace aoc21::testing::day23_tests
