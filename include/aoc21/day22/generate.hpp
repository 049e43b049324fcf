#pragma once

#include <aoc21/core/growing_list.hpp>
#include <aoc21/core/random.hpp>
#include <aoc21/day22/day.hpp>

#include <string>

namespace aoc21::detail {

template <>
struct generator<day22> {
    static constexpr size_rule sizes{"steps", 1, 1'000'000};

    static std::string generate(random_source& random, size_t size) {
        constexpr size_t small_steps = 20;
        const size_t steps = size == usual_size ? 420 : size;
        std::string text;
        for (size_t index = 0; index < steps; ++index) {
            if (index < small_steps) {
                text += spelled(index < small_steps / 2 || index % 2 == 1, in_region(random));
            } else {
                const bool on = index < (steps + small_steps) / 2 || random.one_in(2);
                text += spelled(on, on_shell(random));
            }
        }
        return text;
    }

    static std::string spelled(bool on, const reactor::cuboid& cubes) {
        std::string text = on ? "on " : "off ";
        for (int axis = 0; axis < reactor::axes; ++axis) {
            text += message::of(static_cast<char>('x' + axis), '=', low_of(cubes, axis), "..",
                                high_of(cubes, axis) - 1, axis + 1 < reactor::axes ? ',' : '\n')
                        .view();
        }
        return text;
    }

private:
    static reactor::cuboid in_region(random_source& random) {
        reactor::cuboid cubes{};
        const bool large = !random.one_in(4);
        for (int axis = 0; axis < reactor::axes; ++axis) {
            const int64_t side = large ? random.between(45, 55) : random.between(10, 20);
            low_of(cubes, axis) = random.between(-50, 50 - side);
            high_of(cubes, axis) = low_of(cubes, axis) + side;
        }
        return cubes;
    }

    static reactor::cuboid on_shell(random_source& random) {
        constexpr int64_t inner = 77'000;
        constexpr int64_t outer = 83'000;
        int64_t centre[reactor::axes]{};
        for (int64_t square = 0; square < inner * inner || square > outer * outer;) {
            square = 0;
            for (int64_t& coordinate : centre) {
                coordinate = random.between(-outer, outer);
                square += coordinate * coordinate;
            }
        }
        reactor::cuboid cubes{};
        for (int axis = 0; axis < reactor::axes; ++axis) {
            low_of(cubes, axis) = centre[axis] - random.between(0, 20'000);
            high_of(cubes, axis) = centre[axis] + random.between(1, 20'000);
        }
        return cubes;
    }
};

} // namespace aoc21::detail
