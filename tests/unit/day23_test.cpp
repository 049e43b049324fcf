#include "../reference/day23.hpp"
#include "support.hpp"

#include <aoc21/day23.hpp>
#include <aoc21/day23/generate.hpp>

#include <algorithm>
#include <cstdlib>
#include <vector>

using namespace aoc21;
using namespace aoc21::testing;
using namespace aoc21::detail::burrow;
using aoc21::detail::random_source;
using writer = aoc21::detail::generator<day23>;

namespace {

std::string drawing(std::string_view letters) {
    return writer::spelled(writer::stacked(letters));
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
    board now = writer::stacked(letters);
    const auto in_a_room = [&] {
        const int room = static_cast<int>(random.below(kinds));
        return spot{door_of(room), static_cast<int>(random.between(1, depth))};
    };
    while (swaps-- > 0) {
        const spot first = in_a_room();
        std::swap(
            cell_at(now, first),
            cell_at(now, random.one_in(3) ? spot{stop_x[random.below(stops)], 0} : in_a_room()));
    }
    return now;
}

/// The first answer, once every check of the level has finished and none has failed.
std::string part1_of(const std::string& text, proof level = proof::full) {
    const result outcome = detail::runners().find(23)->solve(text, {level}, nullptr);
    REQUIRE_MESSAGE((outcome.proved[0] && outcome.checks.count(check_status::unfinished) == 0),
                    text);
    return outcome.part1.text().data();
}

/// The second search must find the true cost: it accepts that, and refutes one more.
bool is_tight(const std::string& text, int part) {
    const auto dearer = [&](solution& s) {
        s.answers[part] = s.answers[part] == none ? none : s.answers[part].number() + 1;
    };
    const result outcome = detail::runners().find(23)->solve(text, {}, nullptr);
    return outcome.proved[part] && passes<day23, nothing_cheaper>(text, dearer) ==
                                       ((part == 0 ? outcome.part1 : outcome.part2) == none);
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

TEST_CASE("the lemmas hold in every position of a burrow one deep") {
    std::string cells = ".......ABCD";
    int unsolvable = 0;
    do {
        board now = writer::stacked(cells.substr(stops));
        for (std::size_t stop = 0; stop < stops; ++stop) {
            now.cells[0][stop_x[stop]] = cells[stop];
        }
        const std::string text = writer::spelled(now);
        const std::string cost = by_reference(text, true);
        REQUIRE_MESSAGE((part1_of(text) == cost && is_tight(text, 0)), text);
        unsolvable += cost == "none" ? 1 : 0;
    } while (std::ranges::next_permutation(cells).found);
    CHECK(unsolvable > 0);
}

TEST_CASE("deeper games in progress agree with a search of all that the rules allow") {
    random_source random{23};
    for (int round = 0; round < 6; ++round) {
        const std::string text = writer::spelled(scrambled(random, 2, 1 + round % 2));
        CHECK_MESSAGE(part1_of(text) == by_reference(text, true), text);
    }
}

TEST_CASE("no lemma loses the optimum, up to the deepest rooms") {
    random_source random{2023};
    int solvable = 0;
    for (int round = 0; round < 800; ++round) {
        const std::string text =
            writer::spelled(scrambled(random, 1 + round % deepest, 1 + round % 7));
        solvable += part1_of(text) == "none" ? 0 : 1; // the full level searches without them
        CHECK_MESSAGE(is_tight(text, 0), text);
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
        REQUIRE_MESSAGE((!in_full || is_tight(drawing(letters), 1)), letters);
        unsolvable += outcome.part2 == none ? 1 : 0;
    } while (std::ranges::next_permutation(letters).found);
    CHECK(unsolvable == 307);
}

TEST_CASE("a board that was unfolded wrongly is refuted") {
    const detail::run_time_evaluation<day23> run{drawing("BCBDADCA"), {proof::off}};
    const auto is_accepted = [&](const puzzle& burrows) {
        work_meter work = work_meter::unlimited();
        const solution nothing{{none, none}, {}};
        return moves_replayed<storage::growing>::advance(burrows, nothing, work).now !=
               progress::state::refuted;
    };
    CHECK(is_accepted(run.puzzle()));
    for (int y = 1; y <= 4; ++y) {
        puzzle wrong = run.puzzle();
        std::swap(wrong.boards[1].cells[y][2], wrong.boards[1].cells[y][4]);
        CHECK_FALSE(is_accepted(wrong));
    }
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

    // A legal detour: only a search can tell that it is not the cheapest way.
    const auto detour = with_moves({{{4, 1}, {0, 0}}, {{2, 1}, {4, 1}}, {{0, 0}, {2, 1}}}, 48);
    CHECK(passes<day23, moves_replayed>(swapped, detour));
    CHECK(passes<day23, nothing_cheaper>(swapped, untouched));
    CHECK_FALSE(passes<day23, nothing_cheaper>(swapped, detour));
    CHECK_FALSE(passes<day23, every_position_searched>(swapped, detour));
    CHECK_FALSE(passes<day23, moves_replayed>(swapped, off_by(0, -2)));
    CHECK_FALSE(passes<day23, nothing_cheaper>(swapped, [](solution& s) { s.answers[0] = none; }));
}

TEST_SUITE_END();
