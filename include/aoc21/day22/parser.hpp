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
        const auto [x0, x1] = read_range(line, 'x');
        line.accept(','); // optional: the axis's letter is enough to part the ranges
        const auto [y0, y1] = read_range(line, 'y');
        line.accept(',');
        const auto [z0, z1] = read_range(line, 'z');
        puzzle.steps.push_back({{x0, x1, y0, y1, z0, z1}, action == word("on")});
    }

private:
    static constexpr size_t usual_steps = 420;

    /// From `low` up to, but not including, `high`.
    struct range {
        int64_t low;
        int64_t high;
    };

    static constexpr range read_range(scanner& line, char name) {
        if (!line.accept(name) && !line.accept(static_cast<char>(name - 'x' + 'X'))) {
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
        return {first, last + 1};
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
