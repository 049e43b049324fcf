#include "exhibit.hpp"

#include <aoc21/day22/generate.hpp>

namespace aoc21::testing::day22_forgeries {

using detail::random_source;
using detail::reactor::cuboid;
using writer = detail::generator<day22>;

namespace {

/// Every face is one of `faces`, so that many steps touch or share one.
std::string steps_between(random_source& random, int count,
                          const std::vector<std::int64_t>& faces) {
    std::string text;
    while (count-- > 0) {
        cuboid cubes{};
        for (int axis = 0; axis < 3; ++axis) {
            const std::size_t low = random.below(faces.size() - 1);
            low_of(cubes, axis) = faces[low];
            high_of(cubes, axis) = faces[low + 1 + random.below(faces.size() - 1 - low)];
        }
        text += writer::spelled(!random.one_in(3), cubes);
    }
    return text;
}

std::vector<std::int64_t> every_face(std::int64_t first, std::int64_t last) {
    std::vector<std::int64_t> faces;
    for (; first <= last; ++first) {
        faces.push_back(first);
    }
    return faces;
}

} // namespace

TEST_SUITE_BEGIN("forgeries");

TEST_CASE("day 22: only the true counts pass") {
    constexpr std::int64_t farthest = 1'000'000'000'000;
    random_source random{22};
    for (const auto& faces : {every_face(0, 4),
                              {-52, -51, -50, -49, 13, 14, 15, 50, 51, 52, 53},
                              {-farthest, -7, 9, farthest + 1}}) {
        for (int count = 1; count <= 30; ++count) {
            const std::string text = steps_between(random, count, faces);
            const exhibit<day22> reboot{text};
            INFO(text);
            CHECK(reboot.is_pinned_down_by("region-repainted", 0));
            CHECK(reboot.is_pinned_down_by("overlaps-recounted", 1));
        }
    }
}

TEST_CASE("day 22: no cube is on") {
    const exhibit<day22> reboot{"off x=0..1,y=0..1,z=0..1"};
    CHECK(reboot.is_pinned_down_by("region-repainted", 0));
    CHECK(reboot.is_pinned_down_by("overlaps-recounted", 1));
}

TEST_CASE("day 22: so many steps that space is cut, and every band is one cube wide") {
    random_source random{2022};
    for (const std::string& text :
         {steps_between(random, 400, every_face(-55, 55)),
          steps_between(random, 44, every_face(0, 90)),
          steps_between(random, 300, every_face(0, 6)), writer::generate(random, 420)}) {
        const exhibit<day22> reboot{text};
        CHECK(reboot.passes("region-repainted"));
        CHECK(reboot.passes("overlaps-recounted"));
    }
}

TEST_CASE("day 22: a count that was given up is not used") {
    // Few enough to be counted at once, and found by a search for the most overlaps.
    const cuboid tangled[] = {
        {-6, 20, -5, 9, -24, 34},   {-12, 22, -40, 33, -9, 10},  {-37, 24, -14, 21, -23, 2},
        {-3, 37, -31, 14, -27, 5},  {-4, 37, -35, 13, -30, 15},  {-19, 37, -8, 24, -18, 34},
        {-24, 7, -33, 31, -6, 10},  {-26, 24, -24, 6, -39, 10},  {-2, 25, -5, 26, -9, 1},
        {-22, 4, -32, 35, -18, 9},  {-3, 40, -20, 39, -14, 34},  {-2, 28, -13, 9, -10, 4},
        {-21, 21, -30, 9, -6, 15},  {-10, 11, -32, 33, -13, 26}, {-16, 11, -40, 32, -27, 10},
        {-1, 39, -18, 28, -24, 23}, {-8, 38, -13, 28, -14, 34},  {-4, 7, -17, 17, -11, 11},
        {-8, 16, -24, 16, -26, 40}, {-20, 13, -11, 31, -39, 1},  {-33, 32, -40, 18, -10, 30},
        {-4, 25, -33, 22, -30, 7},  {-29, 30, -39, 19, -37, 28}, {-30, 20, -32, 38, -33, 36}};
    std::string text;
    for (std::size_t left = std::size(tangled); left != 0; --left) {
        text += writer::spelled(true, tangled[left - 1]);
    }
    CHECK(exhibit<day22>{text}.passes("overlaps-recounted"));
}

TEST_SUITE_END();

} // namespace aoc21::testing::day22_forgeries
