#pragma once

#include <aoc21/core/scanner.hpp>
#include <aoc21/core/work.hpp>
#include <aoc21/day22/puzzle.hpp>

namespace aoc21::detail::reactor {

/// Takes "on x=-20..26,y=-36..17,z=-47..7".
template <storage S>
class parser {
public:
    static constexpr bool hash_starts_comment = true;
    static constexpr bool any_semicolon_starts_comment = true;
    static constexpr uint64_t per_byte = price<S>(2, 1);

    reactor::puzzle<S> puzzle;

    constexpr parser() { puzzle.steps.reserve(usual_steps); }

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
        reboot_step next{{}, action == word("on")};
        for (int axis = 0; axis < axes; ++axis) {
            if (axis != 0) {
                line.accept(','); // optional: the axis's letter is enough to part the ranges
            }
            read_range(line, axis, next.cubes);
        }
        puzzle.steps.push_back(next);
    }

private:
    static constexpr size_t usual_steps = 420;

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
