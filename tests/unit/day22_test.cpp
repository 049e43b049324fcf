#include "../reference/day22.hpp"
#include "support.hpp"

#include <aoc21/day22.hpp>
#include <aoc21/day22/generate.hpp>

#include <algorithm>

namespace aoc21::testing::day22_tests {

using namespace detail::reactor;
using detail::random_source;
using writer = detail::generator<day22>;

namespace {

cuboid around_origin(std::int64_t reach) {
    return {-reach, reach + 1, -reach, reach + 1, -reach, reach + 1};
}

std::string by_reference(const std::string& text) {
    return message::of(reference::lit_cubes(text, 50), ' ', reference::lit_cubes(text, farthest))
        .data();
}

/// On `spanned` random axes, a step goes from end to end: 1 makes rods and 2 makes slabs.
std::string random_steps(random_source& random, int count, std::int64_t reach, int spanned) {
    std::string text;
    while (count-- > 0) {
        cuboid cubes = around_origin(reach);
        const int first_axis = static_cast<int>(random.below(axes));
        for (int cut = spanned; cut < axes; ++cut) {
            const int axis = (first_axis + cut) % axes;
            low_of(cubes, axis) = random.between(-reach, reach);
            const std::int64_t room = reach - low_of(cubes, axis);
            high_of(cubes, axis) =
                low_of(cubes, axis) + 1 + random.between(0, spanned == 0 ? room : room / 20);
        }
        text += writer::spelled(random.one_in(2), cubes);
    }
    return text;
}

} // namespace

TEST_SUITE_BEGIN("day22");

TEST_CASE("examples") {
    CHECK_EXAMPLE(day22, "on x=0..1,y=0..1,z=0..1\non x=0..1,y=0..1,z=0..1\n", 8, 8);
    CHECK_EXAMPLE(day22,
                  "on x=0..4,y=0..0,z=0..0\non x=0..2,y=0..2,z=5..5\noff x=2..2,y=0..0,z=0..5", 12,
                  12);
    CHECK_EXAMPLE(day22, "on x=45..60,y=-60..-49,z=0..0", 12, 192);
    CHECK_EXAMPLE(day22, "off x=0..1,y=0..1,z=0..1", 0, 0);

    constexpr uint128 side = 2'000'000'000'001;
    CHECK_EXAMPLE(day22,
                  "on x=-1000000000000..1000000000000,y=-1000000000000..1000000000000,"
                  "z=-1000000000000..1000000000000\noff x=0..0,y=0..0,z=0..0",
                  (101 * 101 * 101) - 1, (side * side * side) - 1);
}

TEST_CASE("the solver's worked example") {
    CHECK(solved_text(22, "on x=0..4,y=0..2,z=0..0\n"
                          "off x=1..2,y=1..3,z=0..0\n"
                          "on x=2..5,y=2..3,z=0..0") == "17 17");
}

TEST_CASE("a proof may cost a few times what the answer did, however low the work limit is") {
    std::string nested;
    for (std::int64_t reach = 2'000; reach > 0; --reach) {
        nested += writer::spelled(reach % 2 == 0, around_origin(reach));
    }
    const detail::runner& day = *detail::runners().find(22);
    const std::uint64_t to_solve = day.solve(nested, {proof::off}, nullptr).work;
    const result outcome = day.solve(nested, {proof::standard, 5 * to_solve}, nullptr);
    CHECK((outcome.proved[0] && outcome.proved[1]));
}

TEST_CASE("the shipped input agrees with the reference") {
    CHECK(by_reference(shipped_input(22)) == shipped_answers(22));
    CHECK(solved_text(22, shipped_input(22)) == shipped_answers(22));
}

TEST_CASE("random cuboids, rods and slabs agree with the reference") {
    random_source random{22};
    for (int round = 0; round < 90; ++round) {
        const std::int64_t reach = round % 3 == 0 ? 5 : (round % 3 == 1 ? 70 : farthest);
        const int spanned = round / 3 % 3;
        std::string text =
            random_steps(random, 1 + (spanned == 2 ? round * 2 / 3 : round), reach, spanned);
        text += random_steps(random, round % 4, reach, 0);
        INFO(text);
        CHECK(solved_text(22, text) == by_reference(text));
    }
}

TEST_CASE("nested shells, each of which shows, take little work") {
    std::string text;
    uint128 lit = 0;
    for (std::int64_t reach = 1000; reach > 0; --reach) {
        const bool on = reach % 2 == 0;
        text += writer::spelled(on, around_origin(reach));
        lit += on ? volume(around_origin(reach)) - volume(around_origin(reach - 1)) : 0;
    }
    const result outcome = solve<day22>(text, {proof::standard, 100'000'000, {}, {}, true});
    CHECK(outcome.work < 12'000'000);
    CHECK(outcome.part2 == lit);
    CHECK((outcome.proved[0] && outcome.proved[1]));
}

TEST_CASE("dense inputs are proved") {
    random_source random{2022};
    for (const std::string& text :
         {writer::generate(random, 40'000), random_steps(random, 40'000, 100'000, 0)}) {
        CHECK(summary(detail::runners().find(22)->solve(text, {.require_proof = true}, nullptr)) ==
              solved_text(22, text, proof::off));
    }
}

TEST_CASE("inclusion and exclusion agrees with painting, for all three steps in a plane of 2 x 2") {
    constexpr std::int64_t ranges[][2] = {{0, 1}, {1, 2}, {0, 2}};
    for (int choice = 0; choice < 18 * 18 * 18; ++choice) {
        std::string text;
        bool lit[2][2]{};
        for (int each = choice, count = 0; count < 3; each /= 18, ++count) {
            const auto [x0, x1] = ranges[each % 3];
            const auto [y0, y1] = ranges[each / 3 % 3];
            text += writer::spelled(each % 18 < 9, {x0, x1, y0, y1, 0, 1});
            for (std::int64_t x = x0; x < x1; ++x) {
                std::fill(lit[x] + y0, lit[x] + y1, each % 18 < 9);
            }
        }
        const auto painted = std::ranges::count(lit[0], true) + std::ranges::count(lit[1], true);
        REQUIRE(solved_text(22, text) == message::of(painted, ' ', painted).view());
    }
}

TEST_SUITE_END();

} // namespace aoc21::testing::day22_tests
