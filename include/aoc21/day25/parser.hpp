#pragma once

#include <aoc21/core/scanner.hpp>
#include <aoc21/day25/puzzle.hpp>

#include <string_view>

namespace aoc21::detail::seafloor {

/// Takes rows of '>', 'v' and '.'. Blanks may part the cells, if they part all of them: a blank
/// here and there could be meant as a free cell.
template <storage S>
class parser {
public:
    static constexpr bool hash_starts_comment = true;

    grid<S> puzzle;

    constexpr void read(scanner& line) {
        if (puzzle.height == longest_side) {
            line.fail(message::of("more rows than the limit of ", longest_side), error_kind::limit);
        }
        const place start = line.where();
        width_ = 0;
        size_t runs = 0;
        for (; !line.at_end(); ++runs) {
            if (runs == 1 && puzzle.height == 0 && width_ == 1) {
                spaced_ = true;
            }
            const size_t length = read_run(line);
            if (length == 0) {
                line.fail_expecting("'>', 'v' or '.'");
            } else if (spaced_ ? length > 1 : runs > 0) {
                line.fail(message::of("blanks part some cells but not all; a free cell is '.'"));
            } else if (width_ > longest_side) {
                line.fail(message::of("more columns than the limit of ", longest_side),
                          error_kind::limit);
            }
            line.skip(line.failed() ? 0 : length);
        }
        if (width_ % strip::length != 0) {
            store(line);
        }
        if (puzzle.height++ == 0) {
            puzzle.width = width_;
        } else if (width_ != puzzle.width) {
            line.fail({start.line, start.column + (width_ < puzzle.width ? width_ : puzzle.width) *
                                                      (spaced_ ? 2 : 1)},
                      message::of("ragged rows: this one has ", width_, " cells, the first has ",
                                  puzzle.width));
        }
    }

    static constexpr void finish(scanner& /*end*/) {}

private:
    /// Reads cells up to the first other character, and returns how many.
    constexpr size_t read_run(scanner& line) {
        const std::string_view rest = line.rest();
        const size_t most = rest.size() <= longest_side ? rest.size() : longest_side + 1;
        size_t count = 0;
        while (true) {
            const size_t room = strip::length - width_ % strip::length;
            const size_t added =
                fill_strip(rest.data() + count, most - count < room ? most - count : room);
            count += added;
            if (added < room || !store(line)) {
                return count;
            }
        }
    }

    /// The symbols fit in the strip. Returns how many of them were cells.
    constexpr size_t fill_strip(const char* symbols, size_t size) {
        const size_t first = width_ % strip::length;
        auto [east, south] = partial_;
        size_t count = 0;
        for (; count < size; ++count) {
            const uint64_t found = cells.of[static_cast<uint8_t>(symbols[count])];
            if (found == no_cell) {
                break;
            }
            east |= static_cast<uint64_t>(found == east_cell) << (first + count);
            south |= static_cast<uint64_t>(found == south_cell) << (first + count);
        }
        partial_ = {east, south};
        width_ += count;
        return count;
    }

    constexpr bool store(scanner& line) {
        if (puzzle.strips.room() == 0) {
            line.fail(
                message::of("more strips of 64 cells than the limit of ", puzzle.strips.size()),
                error_kind::limit);
            return false;
        }
        puzzle.strips.push_back(partial_);
        partial_ = {};
        return true;
    }

    enum cell : uint8_t { no_cell, east_cell, south_cell, free_cell };

    /// A table, since a branch on each cell would be mispredicted half of the time.
    struct cell_table {
        cell of[256];
    };

    static constexpr cell_table cells = [] {
        cell_table table{};
        table.of[int{'>'}] = east_cell;
        table.of[int{'.'}] = free_cell;
        table.of[int{'v'}] = table.of[int{'V'}] = south_cell;
        return table;
    }();

    strip partial_{};
    size_t width_ = 0; // of the row being read
    bool spaced_ = false;
};

} // namespace aoc21::detail::seafloor
