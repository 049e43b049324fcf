#pragma once

#include <aoc21/core/answer.hpp>
#include <aoc21/core/list.hpp>
#include <aoc21/core/scanner.hpp>

namespace aoc21::detail::reactor {

inline constexpr int axes = 3;
inline constexpr int64_t farthest = 1'000'000'000'000;
inline constexpr int64_t region_reach = 50;

/// Bit a stands for axis a.
using axis_set = unsigned;

/// The cubes from `low` up to, but not including, `high`.
struct cuboid {
    int64_t low[axes];
    int64_t high[axes];

    static constexpr cuboid around_origin(int64_t reach) {
        return {{-reach, -reach, -reach}, {reach + 1, reach + 1, reach + 1}};
    }

    /// A constant evaluator gains by stopping early. A processor, which `storage::growing` asks
    /// for, gains by having no branch to mispredict.
    template <storage S = storage::fixed>
    [[nodiscard]] constexpr bool overlaps(const cuboid& other) const {
        if constexpr (S == storage::fixed) {
            return low[0] < other.high[0] && other.low[0] < high[0] && low[1] < other.high[1] &&
                   other.low[1] < high[1] && low[2] < other.high[2] && other.low[2] < high[2];
        } else {
            return ((low[0] - other.high[0]) & (other.low[0] - high[0]) & (low[1] - other.high[1]) &
                    (other.low[1] - high[1]) & (low[2] - other.high[2]) &
                    (other.low[2] - high[2])) < 0;
        }
    }

    [[nodiscard]] constexpr bool contains(const cuboid& other) const {
        return low[0] <= other.low[0] && other.high[0] <= high[0] && low[1] <= other.low[1] &&
               other.high[1] <= high[1] && low[2] <= other.low[2] && other.high[2] <= high[2];
    }

    /// The axes on which this does not span `other`.
    [[nodiscard]] constexpr axis_set ends_inside(const cuboid& other) const {
        return (low[0] > other.low[0] || high[0] < other.high[0] ? 1U : 0U) |
               (low[1] > other.low[1] || high[1] < other.high[1] ? 2U : 0U) |
               (low[2] > other.low[2] || high[2] < other.high[2] ? 4U : 0U);
    }

    /// The two must overlap.
    [[nodiscard]] constexpr cuboid clipped_to(const cuboid& other) const {
        return {{low[0] > other.low[0] ? low[0] : other.low[0],
                 low[1] > other.low[1] ? low[1] : other.low[1],
                 low[2] > other.low[2] ? low[2] : other.low[2]},
                {high[0] < other.high[0] ? high[0] : other.high[0],
                 high[1] < other.high[1] ? high[1] : other.high[1],
                 high[2] < other.high[2] ? high[2] : other.high[2]}};
    }

    /// The smallest cuboid that contains both.
    [[nodiscard]] constexpr cuboid hull(const cuboid& other) const {
        cuboid both = other;
        for (int axis = 0; axis < axes; ++axis) {
            both.low[axis] = low[axis] < other.low[axis] ? low[axis] : other.low[axis];
            both.high[axis] = high[axis] > other.high[axis] ? high[axis] : other.high[axis];
        }
        return both;
    }

    [[nodiscard]] constexpr uint128 volume() const {
        return static_cast<uint128>(int128{high[0] - low[0]} * (high[1] - low[1]) *
                                    (high[2] - low[2]));
    }
};

/// Where part 1 looks.
inline constexpr cuboid region = cuboid::around_origin(region_reach);

struct step {
    cuboid cubes;
    bool on;
};

template <storage S, class T>
using per_step = list<S, T, 20'000, 1'000'000>;

template <storage S>
struct puzzle {
    per_step<S, step> steps;
};

template <storage S>
struct solution {
    answer answers[2]{};
    /// For each step, the cubes that it lit and that no later step touched.
    per_step<S, uint128> lit_by;
};

/// Takes "on x=-20..26,y=-36..17,z=-47..7".
template <storage S>
class parser {
public:
    static constexpr bool hash_starts_comment = true;

    reactor::puzzle<S> puzzle;

    constexpr void read(scanner& line) {
        const keyword action = line.read_word();
        if (action != word("on") && action != word("off")) {
            line.fail_expecting("'on' or 'off'");
        }
        if (puzzle.steps.room() == 0) {
            line.fail(message::of("more steps than the limit of ", puzzle.steps.size()),
                      error_kind::limit);
            return;
        }
        step next{{}, action == word("on")};
        for (int axis = 0; axis < axes; ++axis) {
            if (axis != 0) {
                line.accept(','); // optional: the axis's letter is enough to part the ranges
            }
            read_range(line, axis, next.cubes);
        }
        puzzle.steps.push_back(next);
    }

    static constexpr void finish(scanner& /*end*/) {}

private:
    static constexpr void read_range(scanner& line, int axis, cuboid& cubes) {
        const auto name = static_cast<char>('x' + axis);
        if (!line.accept(name) && !line.accept(static_cast<char>('X' + axis))) {
            line.fail_expecting(message::of('\'', name, '\'').view());
        }
        line.expect('=');
        const int64_t first = read_coordinate(line);
        const place start = line.where();
        if (!line.accept_twice('.')) {
            line.fail_expecting("'..'");
        }
        const int64_t last = read_coordinate(line);
        if (last < first) {
            line.fail(start, message::of("the range ", first, "..", last, " is reversed"));
        }
        cubes.low[axis] = first;
        cubes.high[axis] = last + 1;
    }

    static constexpr int64_t read_coordinate(scanner& line) {
        const int128 coordinate = line.read_number();
        if (coordinate < -farthest || coordinate > farthest) {
            line.fail(message::of("the number is too large: coordinates go from -10^12 to 10^12"));
            return 0;
        }
        return static_cast<int64_t>(coordinate);
    }
};

} // namespace aoc21::detail::reactor
