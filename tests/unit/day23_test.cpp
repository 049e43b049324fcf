#include "../reference/day23.hpp"
#include "support.hpp"

#include <aoc21/day23.hpp>
#include <aoc21/day23/generate.hpp>

#include <algorithm>
#include <vector>

using namespace aoc21;
using namespace aoc21::testing;
using namespace aoc21::detail::burrow;
using aoc21::detail::random_source;
using writer = aoc21::detail::generator<day23>;

namespace {

std::string drawing(std::string_view letters) {
    return writer::spelled(board::stacked(letters));
}

std::string by_reference(const std::string& text, bool any_cell) {
    return spelled(reference::burrow_search{text, any_cell}.least_cost());
}

/// Swaps random cells of the goal, which also leaves gaps in the rooms.
board scrambled(random_source& random, int depth, int swaps) {
    std::string letters;
    for (int row = 0; row < depth; ++row) {
        letters += "ABCD";
    }
    board now = board::stacked(letters);
    const auto in_a_room = [&] {
        const int room = static_cast<int>(random.below(kinds));
        return spot{door_of(room), static_cast<int>(random.between(1, depth))};
    };
    while (swaps-- > 0) {
        const spot first = in_a_room();
        std::swap(now[first],
                  now[random.one_in(3) ? spot{stop_x[random.below(stops)], 0} : in_a_room()]);
    }
    return now;
}

std::string part1_of(const std::string& text) {
    const std::string answers = solved_text(23, text);
    return answers.starts_with("check") ? answers : answers.substr(0, answers.find(' '));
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

TEST_CASE("the shipped input agrees with the reference") {
    CHECK(shipped_input(23) == drawing("DCABDCBA"));
    CHECK(by_reference(drawing("DCABDCBA"), false) + ' ' +
              by_reference(drawing("DCABDCBADBACDCBA"), false) ==
          shipped_answers(23));
    CHECK(solved_text(23, shipped_input(23)) == shipped_answers(23));
}

TEST_CASE("games in progress agree with a search of all that the rules allow") {
    random_source random{23};
    for (int round = 0; round < 100; ++round) {
        const std::string text =
            writer::spelled(scrambled(random, round < 6 ? 2 : 1, 1 + round % (round < 6 ? 2 : 7)));
        INFO(text);
        CHECK(part1_of(text) == by_reference(text, true));
    }
}

TEST_CASE("no pruning rule loses the optimum, up to the deepest rooms") {
    random_source random{2023};
    int solvable = 0;
    for (int round = 0; round < 800; ++round) {
        const std::string text =
            writer::spelled(scrambled(random, 1 + round % deepest, 1 + round % 7));
        const std::string cost = part1_of(text); // the full check searches without pruning
        INFO(text, cost);
        CHECK_FALSE(cost.starts_with("check"));
        solvable += cost == "none" ? 0 : 1;
    }
    CHECK(solvable > 100);
}

TEST_CASE("all 2,520 boards fit the default budget, and their moves replay") {
    std::string letters = "AABBCCDD";
    int unsolvable = 0;
    do {
        const result outcome = detail::runners().find(23)->solve(drawing(letters), {}, nullptr);
        REQUIRE_MESSAGE((outcome && outcome.work < default_budget), letters);
        unsolvable += outcome.part2 == none ? 1 : 0;
    } while (std::ranges::next_permutation(letters).found);
    CHECK(unsolvable == 307);
}

TEST_CASE("checks reject forgeries") {
    const std::string swapped = drawing("BACD");
    const auto with_moves = [](std::initializer_list<move> moves, int cost) {
        return [=, kept = std::vector(moves)](solution& s) {
            s.answers[0] = static_cast<uint128>(cost);
            s.plans[0].truncate(0);
            for (const move& next : kept) {
                s.plans[0].push_back(next);
            }
        };
    };
    const auto replays = [&](std::initializer_list<move> moves, int cost) {
        return passes<day23, moves_replayed>(swapped, with_moves(moves, cost));
    };
    CHECK(replays({{{4, 1}, {1, 0}}, {{2, 1}, {4, 1}}, {{1, 0}, {2, 1}}}, 46));
    CHECK_FALSE(replays({{{4, 1}, {1, 0}}, {{2, 1}, {4, 1}}, {{1, 0}, {2, 1}}}, 45));
    CHECK_FALSE(replays({{{4, 1}, {1, 0}}, {{2, 1}, {4, 1}}}, 44));                   // unfinished
    CHECK_FALSE(replays({{{4, 1}, {3, 0}}, {{2, 1}, {4, 1}}, {{3, 0}, {2, 1}}}, 44)); // passes
    CHECK_FALSE(replays({{{4, 1}, {6, 0}}, {{2, 1}, {4, 1}}, {{6, 0}, {2, 1}}}, 48)); // on a door
    CHECK_FALSE(
        replays({{{4, 1}, {5, 0}}, {{5, 0}, {7, 0}}, {{2, 1}, {4, 1}}, {{7, 0}, {2, 1}}}, 50));

    // A legal detour: only the full level can tell that it is not the cheapest way.
    const auto detour = with_moves({{{4, 1}, {0, 0}}, {{2, 1}, {4, 1}}, {{0, 0}, {2, 1}}}, 48);
    CHECK(passes<day23, moves_replayed>(swapped, detour));
    CHECK(passes<day23, nothing_cheaper>(swapped, untouched));
    CHECK_FALSE(passes<day23, nothing_cheaper>(swapped, detour));
    CHECK_FALSE(passes<day23, nothing_cheaper>(swapped, off_by(0, -2)));
    CHECK_FALSE(passes<day23, nothing_cheaper>(swapped, [](solution& s) { s.answers[0] = none; }));
}

TEST_SUITE_END();
