#include "../reference/day25.hpp"
#include "parsed.hpp"
#include "support.hpp"

#include <aoc21/day25.hpp>
#include <aoc21/day25/generate.hpp>

#include <algorithm>
#include <utility>

namespace aoc21::testing::day25_tests {

using namespace detail::seafloor;
using detail::random_source;
using writer = detail::generator<day25>;

namespace {

std::string by_the_rule(std::string floor, int steps) {
    while (steps-- > 0) {
        floor = reference::moved_herd(reference::moved_herd(floor, '>'), 'v');
    }
    return floor;
}

/// Runs one of the solver's kinds of tile for some steps, and draws the floor.
template <class Tiles>
std::string after_steps(const std::string& text, std::uint64_t steps) {
    auto floor = loaded<Tiles>(parsed<day25>(text));
    for (work_meter work; steps != 0; --steps) {
        floor.step(work);
    }
    const grid<storage::growing> saved = floor.as_grid();
    std::string drawn;
    for (std::size_t y = 0; y < saved.height; ++y) {
        for (std::size_t x = 0; x < saved.width; ++x) {
            const auto [east, south] = saved.strips[y * saved.across + x / 64];
            drawn += ".>v?"[(east >> x % 64 & 1U) + 2 * (south >> x % 64 & 1U)];
        }
        drawn += '\n';
    }
    return drawn;
}

std::string proved_text(const std::string& text) {
    return summary(detail::runners().find(25)->solve(text, {.require_proof = true}, nullptr));
}

std::string empty_floor(std::size_t width, std::size_t height) {
    return replaced(std::string(height, '\n'), "\n", std::string(width, '.') + '\n');
}

constexpr std::size_t odd_sides[] = {1,  2,  3,  7,  8,  9,   31,  32, 33,
                                     48, 49, 63, 64, 65, 127, 128, 129};

} // namespace

TEST_SUITE_BEGIN("day25");

TEST_CASE("examples") {
    CHECK_EXAMPLE(day25, ">.v\n..v\n..v\n", 2, answer{});
    CHECK_EXAMPLE(day25, ">.", none, answer{});
    CHECK_EXAMPLE(day25, "v\n.\n", none, answer{});
    CHECK_EXAMPLE(day25, ">>>\n>..\n", none, answer{}); // a ring, and yet a cycle
    CHECK_EXAMPLE(day25, ">>>v\nvv>.\nv>>v\n", 2, answer{});
    CHECK_EXAMPLE(day25, ">", 1, answer{});
    CHECK_EXAMPLE(day25, ".", 1, answer{});
    // The lone '>' crosses the borders of words and wraps round before the column stops it.
    CHECK_EXAMPLE(day25,
                  "..v>............................................................"
                  "................................................................"
                  "..",
                  129, answer{});
}

TEST_CASE("the shipped input agrees with the reference") {
    CHECK(spelled(reference::first_still_step(shipped_input(25))) == shipped_answers(25));
    CHECK(solved_text(25, shipped_input(25)) == shipped_answers(25));
}

TEST_CASE("grids around the borders of words and tiles agree with the reference") {
    random_source random{25};
    int endless = 0;
    for (const std::size_t side : odd_sides) {
        for (const std::string_view mix : {">v.", ">v..", ">>v...", ">vvv..", ">v>v>v."}) {
            const std::size_t other = 1 + random.below(side < 20 ? 12 : 3);
            for (const std::string& text : {writer::scattered(random, side, other, mix),
                                            writer::scattered(random, other, side, mix)}) {
                const std::string wanted = spelled(reference::first_still_step(text));
                INFO(text);
                CHECK(proved_text(text) == wanted);
                endless += wanted == "none" ? 1 : 0;
            }
        }
    }
    CHECK((endless > 10 && endless < 160));
}

TEST_CASE_TEMPLATE("each of the solver's kinds of tile follows the rule at every width", Tiles,
                   processor_lanes, integer_lanes<uint128>) {
    random_source random{2025};
    for (std::size_t width = 1; width <= 260; ++width) {
        const std::size_t height = 1 + random.below(11);
        const std::string text = writer::scattered(random, width, height, ">v.");
        CHECK(after_steps<Tiles>(text, 40) == by_the_rule(text, 40));
    }
}

TEST_CASE_TEMPLATE("the check's dealt floor follows the rule at every width and height", Tile,
                   checks::narrow_tile, checks::wide_tile) {
    using floor = checks::dealt_floor<storage::growing, Tile>;
    work_meter work;
    const auto dealt = [&](const std::string& text) {
        const grid<storage::growing> start = parsed<day25>(text);
        floor cells;
        for (cells.lay_out(start); !cells.is_dealt();) {
            cells.deal_a_tile(start, work);
        }
        return cells;
    };
    random_source random{2520};
    for (std::size_t side = 1; side <= 200; ++side) {
        const std::size_t other = 1 + random.below(side % 4 == 0 ? 100 : 12);
        for (std::string text :
             {writer::scattered(random, side, other), writer::scattered(random, other, side)}) {
            floor now = dealt(text);
            for (int step = 0; step < 3; ++step) {
                const std::string before = std::exchange(text, by_the_rule(text, 1));
                INFO(before);
                REQUIRE(now.step(work) == (text != before));
                REQUIRE(now.is_like(dealt(text)));
                REQUIRE(now.is_like(dealt(before)) == (text == before));
            }
        }
    }
}

TEST_CASE("the lemma of the ring: all floors of up to nine cells") {
    for (std::size_t width = 1; width <= 9; ++width) {
        for (std::size_t height = 1; width * height <= 9; ++height) {
            std::string text = empty_floor(width, height);
            for (bool more = true; more;) {
                REQUIRE_MESSAGE(proved_text(text) == spelled(reference::first_still_step(text)),
                                text);
                more = std::ranges::any_of(text, [](char& cell) { // counts in base 3
                    cell = cell == '.' ? '>' : cell == '>' ? 'v' : cell == 'v' ? '.' : cell;
                    return cell == '>' || cell == 'v';
                });
            }
        }
    }
}

TEST_CASE("a sparse floor costs little more than reading it") {
    std::string text = empty_floor(2000, 1999);
    const std::uint64_t when_empty = solve<day25>(text).work;
    text[0] = '>';
    text[2001 * 7 + 5] = 'v';
    const result endless = solve<day25>(text);
    CHECK((endless.part1 == none && endless.proved[0] && endless.work < 2 * when_empty));

    for (std::size_t y = 0; y < 1999; ++y) {
        text[2001 * y + 1999] = 'v';
    }
    text[2001 * 7 + 5] = '.';
    // Stepping every panel would cost 80 times as much as the empty floor.
    const result walled = solve<day25>(text);
    CHECK((walled.part1 == 1999 && walled.proved[0] && walled.work < 12 * when_empty));
}

TEST_CASE("panels that sleep wake in time") {
    random_source random{52};
    for (int round = 0; round < 20; ++round) {
        std::string text = writer::scattered(random, 400, 2, ">" + std::string(60, '.'));
        const std::size_t wall = random.below(400);
        text[wall] = text[401 + wall] = 'v';
        CHECK_MESSAGE(proved_text(text) == spelled(reference::first_still_step(text)), text);
    }
}

TEST_SUITE_END();

} // namespace aoc21::testing::day25_tests
