#pragma once

#include <aoc21/core/scanner.hpp>
#include <aoc21/day21/puzzle.hpp>

namespace aoc21::detail::dirac {

/// Takes "Player 1 starting position: 4" for each player in either order, or two bare numbers.
class parser {
public:
    static constexpr bool hash_starts_comment = true;
    static constexpr bool any_semicolon_starts_comment = true;

    dirac::puzzle puzzle{};

    constexpr void read(scanner& line) {
        if (!named_ && line.at_number()) {
            read_bare_numbers(line);
        } else if (bare_numbers_ == 0) {
            read_player(line);
        } else {
            line.fail_expecting(bare_numbers_ == 1 ? "player 2's start" : "nothing more");
        }
    }

    constexpr void finish(scanner& end) const {
        for (const int player : {1, 2}) {
            if (puzzle.start[player - 1] == 0) {
                end.fail(message::of("player ", player, "'s starting position is missing"));
            }
        }
    }

private:
    constexpr void read_bare_numbers(scanner& line) {
        while (line.at_number()) {
            if (bare_numbers_ == 2) {
                line.fail(message::of("a third number: there are only two players"));
                return;
            }
            puzzle.start[bare_numbers_++] = read_start(line);
            if (bare_numbers_ == 1) {
                line.accept(',');
            }
        }
    }

    constexpr void read_player(scanner& line) {
        named_ = true;
        if (line.read_word() != word("player")) {
            line.fail_expecting("'Player' or a starting position");
        }
        const int128 player = line.read_number();
        if (player != 1 && player != 2) {
            line.fail_expecting("player 1 or 2");
            return;
        }
        int& start = puzzle.start[player - 1];
        if (start != 0) {
            line.fail(message::of("player ", player, " is listed twice"));
        }
        if (line.read_word() != word("starting") || line.read_word() != word("position")) {
            line.fail_expecting("'starting position'");
        }
        line.expect(':');
        start = read_start(line);
    }

    static constexpr int read_start(scanner& line) {
        const int128 start = line.read_number();
        if (start < 1 || start > spaces) {
            line.fail(message::of("the start ", start, " is outside 1 to 10"));
        }
        return static_cast<int>(start);
    }

    int bare_numbers_ = 0;
    bool named_ = false;
};

} // namespace aoc21::detail::dirac
