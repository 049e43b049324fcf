#include "exhibit.hpp"

#include <aoc21/day22/generate.hpp>

using namespace aoc21;
using namespace aoc21::testing;
using aoc21::detail::random_source;
using aoc21::detail::reactor::cuboid;
using writer = aoc21::detail::generator<day22>;

namespace {

/// Every face is one of `faces`, so that many steps touch or share one.
std::string steps_between(random_source& random, int count,
                          const std::vector<std::int64_t>& faces) {
    std::string text;
    while (count-- > 0) {
        cuboid cubes{};
        for (int axis = 0; axis < 3; ++axis) {
            const std::size_t low = random.below(faces.size() - 1);
            cubes.low(axis) = faces[low];
            cubes.high(axis) = faces[low + 1 + random.below(faces.size() - 1 - low)];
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
    // Each cuboid holds the origin, and sticks out of all the others somewhere.
    std::string text;
    for (std::int64_t turn = 0; turn < 40; ++turn) {
        const std::int64_t mixed = turn * 17 % 40;
        text += writer::spelled(true, {-1 - turn, 1 + turn * 7 % 40, turn - 41, 40 - turn * 7 % 40,
                                       -1 - mixed, 40 - mixed});
    }
    CHECK(exhibit<day22>{text}.passes("overlaps-recounted"));
}

TEST_SUITE_END();
