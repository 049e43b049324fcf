#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/core/scanner.hpp>
#include <aoc21/day25/byte_group.hpp>
#include <aoc21/day25/puzzle.hpp>

#include <string_view>

namespace aoc21::detail::seafloor {

/// Takes rows of '>', 'v' and '.'. Blanks may part the cells, if they part all of them: a blank
/// here and there could be meant as a free cell.
template <storage S>
class parser {
public:
    static constexpr bool hash_starts_comment = true;
    static constexpr bool any_semicolon_starts_comment = true;

    grid<S> puzzle;
    uint64_t per_byte = 1;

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
                per_byte = per_spaced_byte;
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
        if (puzzle.height++ == 0) {
            puzzle.width = width_;
            puzzle.across = puzzle.strips.size();
        } else if (width_ != puzzle.width) {
            line.fail({start.line, start.column + (width_ < puzzle.width ? width_ : puzzle.width) *
                                                      (spaced_ ? 2 : 1)},
                      message::of("ragged rows: this one has ", width_, " cells, the first has ",
                                  puzzle.width));
        }
    }

private:
    static constexpr uint64_t per_spaced_byte = price<S>(6, 1); // each cell is a run of its own

    /// Reads cells up to the first other character, and returns how many. A group never straddles
    /// two strips in a row that is accepted.
    constexpr size_t read_run(scanner& line) {
        const std::string_view rest = line.rest();
        const char* const first = rest.data();
        const size_t most = rest.size() <= longest_side ? rest.size() : longest_side + 1;
        size_t count = 0;
        for (size_t cells = byte_group::size; cells == byte_group::size; count += cells) {
            const byte_group symbols{first + count, most - count};
            const uint64_t east = symbols.places_of('>');
            const uint64_t south = symbols.in_lower_case().places_of('v');
            cells = static_cast<size_t>(lowest_one(~(east | south | symbols.places_of('.'))));
            const size_t filled = (width_ + count) % strip::length;
            if (cells == 0 || (filled == 0 && !add_strip(line))) {
                break;
            }
            strip& last = puzzle.strips.back();
            last = {last.east | (east & ((1U << cells) - 1)) << filled,
                    last.south | (south & ((1U << cells) - 1)) << filled};
        }
        width_ += count;
        return count;
    }

    constexpr bool add_strip(scanner& line) {
        if (puzzle.strips.room() == 0) {
            line.fail(
                message::of("more strips of 64 cells than the limit of ", puzzle.strips.size()),
                error_kind::limit);
            return false;
        }
        puzzle.strips.push_back({});
        return true;
    }

    size_t width_ = 0; // of the row being read
    bool spaced_ = false;
};

} // namespace aoc21::detail::seafloor
