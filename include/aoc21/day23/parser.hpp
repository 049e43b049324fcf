#pragma once

#include <aoc21/core/scanner.hpp>
#include <aoc21/day23/puzzle.hpp>

#include <initializer_list>
#include <string_view>

namespace aoc21::detail::burrow {

/// Takes a wall, the hallway, the rows of the rooms and a wall. A cell's place follows from its
/// order in the line, so indentation and padding do not matter.
class parser {
public:
    static constexpr bool hash_starts_comment = false;
    static constexpr bool any_semicolon_starts_comment = true;

    burrow::puzzle puzzle{};

    constexpr void read(scanner& line) {
        if (closed_) {
            line.fail(message::of("there is more text after the burrow's bottom wall"));
        } else if (!skip_wall(line)) {
            line.fail_expecting("a wall '#'");
        } else if (rows_ == -1) {
            rows_ = 0;
            if (!line.at_end()) {
                line.fail_expecting("the top wall, all '#'");
            }
        } else if (rows_ == 0) {
            read_hall(line);
        } else if (rows_ > 1 && line.at_end()) {
            closed_ = true;
        } else {
            read_rooms(line);
        }
    }

    constexpr void finish(scanner& end) {
        if (!closed_) {
            end.fail(message::of("the burrow ends before its bottom wall"));
            return;
        }
        puzzle.drawn.depth = rows_ - 1;
        check_counts(end);
        derive_parts();
    }

private:
    static constexpr std::string_view inserted[] = {{"\0\0D\0C\0B\0A\0\0", hall_length},
                                                    {"\0\0D\0B\0A\0C\0\0", hall_length}};

    static constexpr bool skip_wall(scanner& line) {
        const bool found = line.accept('#');
        while (line.accept('#')) {
        }
        return found;
    }

    constexpr void read_hall(scanner& line) {
        for (int x = 0; x < hall_length; ++x) {
            if (read_cell(line, {x, 0}, "the hallway has 11 cells") != vacant && x % 2 == 0 &&
                x % 10 != 0) {
                line.fail(message::of("an amphipod stands above a door, where none may stop"));
            }
        }
        if (!skip_wall(line)) {
            line.fail_expecting("a wall '#' after the hallway's 11 cells");
        }
        ++rows_;
    }

    constexpr void read_rooms(scanner& line) {
        if (rows_ > deepest) {
            line.fail(message::of("the rooms are deeper than the limit of ", deepest),
                      error_kind::limit);
            return;
        }
        for (int room = 0; room < kinds; ++room) {
            read_cell(line, {2 * room + 2, rows_}, "a row has 4 rooms");
            if (!(room == kinds - 1 ? skip_wall(line) : line.accept('#'))) {
                line.fail_expecting("a wall '#'");
            }
        }
        ++rows_;
    }

    constexpr char read_cell(scanner& line, spot at, std::string_view shape) {
        const char symbol = line.peek();
        const char cell =
            symbol >= 'a' && symbol <= 'd' ? static_cast<char>(symbol - 'a' + 'A') : symbol;
        if (cell != vacant && (cell < 'A' || cell > 'D')) {
            line.fail_expecting(message::of("'A' to 'D' or '.' (", shape, ')').view());
            return vacant;
        }
        line.accept(symbol);
        places_[at.y][at.x] = line.where();
        return puzzle.drawn.cells[at.y][at.x] = cell;
    }

    /// Blames the first amphipod too many, or else the end.
    constexpr void check_counts(scanner& end) const {
        int counts[kinds]{};
        place blamed = end.where();
        bool surplus = false;
        for (int y = 0; y <= puzzle.drawn.depth; ++y) {
            for (int x = 0; x < hall_length; ++x) {
                const char cell = puzzle.drawn.cells[y][x];
                if (cell >= 'A' && ++counts[cell - 'A'] > puzzle.drawn.depth && !surplus) {
                    surplus = true;
                    blamed = places_[y][x];
                }
            }
        }
        for (const int count : counts) {
            if (count != puzzle.drawn.depth) {
                end.fail(blamed, message::of("wrong amphipod counts: rooms ", puzzle.drawn.depth,
                                             " deep need ", puzzle.drawn.depth,
                                             " of each kind, found ", counts[0], " A, ", counts[1],
                                             " B, ", counts[2], " C and ", counts[3], " D"));
            }
        }
    }

    constexpr void derive_parts() {
        const board& drawn = puzzle.drawn;
        const auto row = [&](int y) { return std::string_view{drawn.cells[y], hall_length}; };
        const bool unfolded = drawn.depth == 4 && row(2) == inserted[0] && row(3) == inserted[1];
        puzzle.parts = row(0) == "..........." && (drawn.depth == 2 || unfolded) ? 2 : 1;
        puzzle.boards[0] = puzzle.parts == 1 ? drawn : stacked({row(0), row(1), row(drawn.depth)});
        if (puzzle.parts == 2) {
            puzzle.boards[1] =
                stacked({row(0), row(1), inserted[0], inserted[1], row(drawn.depth)});
        }
    }

    static constexpr board stacked(std::initializer_list<std::string_view> rows) {
        board full{-1, {}};
        for (const std::string_view row : rows) {
            row.copy(full.cells[++full.depth], hall_length);
        }
        return full;
    }

    place places_[deepest + 1][hall_length]{};
    int rows_ = -1; // rows of cells read; -1 before the top wall
    bool closed_ = false;
};

} // namespace aoc21::detail::burrow
