#include "exhibit.hpp"

#include <aoc21/day25/generate.hpp>

namespace aoc21::testing::day25_forgeries {

using detail::random_source;
using writer = detail::generator<day25>;
using detail::seafloor::solution;

namespace {

constexpr std::string_view the_proof = "whole-run-replayed";

exhibit<day25> settling_in(const exhibit<day25>& floor, std::uint64_t step) {
    return floor.with([&](solution& forged) {
        forged.answers[0] = step;
        forged.last_move = step - 1;
    });
}

exhibit<day25> repeating(const exhibit<day25>& floor, std::uint64_t steps, std::uint64_t period) {
    return floor.with([&](solution& forged) {
        forged.answers[0] = none;
        forged.last_move = steps;
        forged.period = period;
    });
}

void try_claims_about(const std::string& text) {
    INFO(text);
    const exhibit<day25> floor{text};
    CHECK(floor.passes(the_proof));
    const std::uint64_t moves = floor.solution.last_move;
    CHECK(settling_in(floor, moves + 2).is_refuted_by(the_proof));
    CHECK((moves == 0 || settling_in(floor, moves).is_refuted_by(the_proof)));
    if (floor.solution.answers[0] == none) {
        CHECK(settling_in(floor, moves + 1).is_refuted_by(the_proof));
    } else {
        CHECK(repeating(floor, moves, 0).is_refuted_by(the_proof));
        CHECK(repeating(floor, moves, 1).is_refuted_by(the_proof));
        CHECK(repeating(floor, moves + 1, 1).is_refuted_by(the_proof)); // a still floor comes back
    }
}

} // namespace

TEST_SUITE_BEGIN("forgeries");

TEST_CASE("day 25: small floors") {
    random_source random{25};
    for (std::size_t width = 1; width <= 4; ++width) {
        for (std::size_t height = 1; height <= 4; ++height) {
            for (const std::string_view mix : {".", ">.", "v.", ">v.", ">v..", ">>vv.", ">v"}) {
                for (int round = 0; round < 5; ++round) {
                    try_claims_about(writer::scattered(random, width, height, mix));
                }
            }
        }
    }
    try_claims_about(">v\nv>\n");
    try_claims_about(">v.\n.>v\nv.>\n"); // a ring with not one to spare
}

TEST_CASE("day 25: floors around the borders of tiles and strips") {
    random_source random{2025};
    for (const std::size_t side : {10U, 11U, 12U, 22U, 23U, 24U, 35U, 63U, 64U, 65U, 130U}) {
        for (const std::size_t other : {2U, 11U, 13U, 23U}) {
            try_claims_about(writer::scattered(random, side, other, ">>vv.."));
            try_claims_about(writer::scattered(random, other, side, ">>vv.."));
        }
    }
}

TEST_CASE("day 25: a lone mover that is dealt from any place of a strip") {
    // It walks up to a full column, so the answer tells where it started.
    const auto try_a_row = [](std::size_t width, std::size_t start) {
        std::string row(width, '.');
        row[0] = 'v';
        row[start] = '>';
        try_claims_about(row + '\n');
    };
    for (const std::size_t width : {129U, 194U, 760U}) {
        for (const std::size_t start : {62U, 63U, 64U, 126U, 127U, 128U}) {
            try_a_row(width, start);
        }
    }
    // Here a tile's cells are 70 apart, and the one before these lies near the end of its strip.
    try_a_row(767, 511);
    try_a_row(767, 763);
}

TEST_CASE("day 25: a ring that lies past the first strip") {
    for (const std::size_t column : {0U, 63U, 64U, 65U, 129U}) {
        std::string row(130, '.');
        row[column] = 'v';
        row += '\n';
        std::string with_a_mover = row;
        with_a_mover[5] = '>';
        try_claims_about(row + with_a_mover);
    }
    try_claims_about(std::string(130, '>') + '\n' + std::string(130, '.') + '\n');
    // No column is full, though two that are 63 or 65 apart would make one.
    std::string upper(130, '.');
    std::string lower(130, '.');
    upper[64] = lower[63] = lower[65] = 'v';
    try_claims_about(upper + '\n' + lower + '\n');
}

TEST_CASE("day 25: a long row whose sea cucumbers never stop") {
    random_source random{64};
    try_claims_about(writer::scattered(random, 4200, 1, ">.."));
}

TEST_CASE("day 25: answers that are not the one that was replayed") {
    for (const std::string_view text : {">..v\n...v\n", "v\n"}) {
        const exhibit<day25> floor{text};
        CHECK(floor.is_pinned_down_by(the_proof, 0));
        CHECK(floor.claiming(1, 0).is_refuted_by(the_proof)); // there is no part 2
    }
    const auto wrap_round = [](solution& forged) {
        forged.answers[0] = 0;
        forged.last_move = ~std::uint64_t{0};
    };
    CHECK(exhibit<day25>{"v\n"}.with(wrap_round).is_refuted_by(the_proof));
}

TEST_CASE("day 25: a floor that comes back") {
    // In each, a full row or column is a ring that never stops the others, who need 3 steps a lap.
    for (const std::string& text : {std::string{">>>\n>..\n"}, std::string{"vv\nv.\nv.\n"}}) {
        const exhibit<day25> floor{text};
        for (std::uint64_t steps = 0; steps <= 7; ++steps) {
            for (std::uint64_t period = 0; period <= 9; ++period) {
                const bool is_true = period != 0 && period % 3 == 0 && period <= steps;
                CHECK(repeating(floor, steps, period).ending(the_proof) ==
                      (is_true ? standing::done : standing::refuted));
            }
        }
    }
    // The lone mover is far from the first tile, or in no other.
    const std::string wall = std::string(40, '>') + '\n';
    const exhibit<day25> wide{wall + std::string(18, '.') + '>' + std::string(21, '.') + '\n'};
    CHECK(repeating(wide, 40, 40).passes(the_proof));
    CHECK(repeating(wide, 4, 4).is_refuted_by(the_proof));
    CHECK(repeating(wide, 1, 1).is_refuted_by(the_proof));
}

TEST_SUITE_END();

} // namespace aoc21::testing::day25_forgeries
