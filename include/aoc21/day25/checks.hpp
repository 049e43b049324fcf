#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day25/puzzle.hpp>
#include <aoc21/day25/whole_run_replayed.hpp>

#include <bit>
#include <string_view>

namespace aoc21::detail::seafloor {

template <storage S>
class herds_conserved {
public:
    static constexpr std::string_view name = "herds-conserved";
    static constexpr std::string_view claim =
        "the last floor has as many '>' in each row and 'v' in each column as the first";
    static constexpr proof level = proof::standard;

    constexpr progress advance(const grid<S>& start, const solution<S>& claimed, work_meter& work) {
        if (!claimed.after.has_shape_of(start)) {
            return progress::verdict(false);
        }
        if (row_ == 0) {
            surplus_.assign_zeros(start.across() * strip::length);
        }
        const auto count_row = [&](size_t y) {
            holds_ = tally(start, y, 1) == tally(claimed.after, y, -1) && holds_;
        };
        const auto compare_column = [&](size_t x) { holds_ = holds_ && surplus_[x] == 0; };
        if (!work.resume_loop(row_, start.height, start.width + 8, count_row) ||
            !work.resume_loop(column_, surplus_.size(), 1, compare_column)) {
            return progress::paused();
        }
        return progress::verdict(holds_);
    }

private:
    /// Adds `sign` to the column of each 'v' in the row, and returns the number of '>'.
    constexpr int tally(const grid<S>& floor, size_t y, int sign) {
        int easts = 0;
        for (size_t index = 0; index < floor.across(); ++index) {
            const auto [east, south] = floor.row(y)[index];
            int* const columns = &surplus_[index * strip::length];
            easts += std::popcount(east);
            for (uint64_t rest = south; rest != 0; rest &= rest - 1) {
                columns[__builtin_ctzll(rest)] += sign;
            }
        }
        return easts;
    }

    list<S, int, longest_side, longest_side> surplus_;
    size_t row_ = 0;
    size_t column_ = 0;
    bool holds_ = true;
};

/// The rule as the puzzle states it, on characters, three rows at a time.
template <storage S>
class last_steps_replayed {
public:
    static constexpr std::string_view name = "last-steps-replayed";
    static constexpr std::string_view claim =
        "cell by cell, a step leads to the last floor, which is still only if the herds settle";
    static constexpr proof level = proof::standard;

    constexpr progress advance(const grid<S>& start, const solution<S>& claimed, work_meter& work) {
        const bool settles = claimed.answers[0] != none;
        if (!claimed.before.has_shape_of(start) || !claimed.after.has_shape_of(start) ||
            (settles && claimed.answers[0] != claimed.last_move + 1)) {
            return progress::verdict(false);
        }
        // Two rows more than the floor has: the first two only fill the window.
        if (!work.resume_loop(row_, start.height + 2, 3 * start.width + 20,
                              [&](size_t y) { replay_row(start, claimed, y); })) {
            return progress::paused();
        }
        const bool began_still = claimed.last_move == 0;
        return progress::verdict(follows_ && could_move_ != settles && moved_ != began_still &&
                                 (!began_still || is_start_));
    }

private:
    using row_text = list<S, char, longest_side, longest_side>;

    constexpr void replay_row(const grid<S>& start, const solution<S>& claimed, size_t index) {
        const size_t y = index % start.height;
        spell(claimed.before, y, scratch_);
        move_east(scratch_, moved_east_[index % 3]);
        spell(claimed.after, y, after_[index % 2]);
        if (index >= 2) {
            confirm(moved_east_[(index - 2) % 3].begin(), moved_east_[(index - 1) % 3].begin(),
                    moved_east_[index % 3].begin(), after_[(index - 1) % 2].begin(),
                    after_[index % 2].begin(), start.width);
        }
        for (size_t at = 0; at < start.across(); ++at) {
            moved_ = moved_ || claimed.before.row(y)[at] != claimed.after.row(y)[at];
            is_start_ = is_start_ && claimed.before.row(y)[at] == start.row(y)[at];
        }
    }

    static constexpr void spell(const grid<S>& floor, size_t y, row_text& text) {
        text.assign_zeros(floor.width);
        char* const cells = text.begin();
        const strip* const strips = floor.row(y);
        for (size_t x = 0; x < floor.width; ++x) {
            cells[x] = strips[x / strip::length].symbol(x % strip::length);
        }
    }

    static constexpr void move_east(const row_text& from, row_text& to) {
        to = from;
        const char* const old = from.begin();
        for (size_t x = 0, width = from.size(); x < width; ++x) {
            if (old[x] == '>' && old[(x + 1) % width] == '.') {
                to[x] = '.';
                to[(x + 1) % width] = '>';
            }
        }
    }

    constexpr void confirm(const char* above, const char* here, const char* below,
                           const char* after, const char* after_below, size_t width) {
        for (size_t x = 0; x < width; ++x) {
            char cell = here[x];
            if (cell == 'v' && below[x] == '.') {
                cell = '.';
            } else if (cell == '.' && above[x] == 'v') {
                cell = 'v';
            }
            follows_ = follows_ && cell == after[x] && cell != '?';
            could_move_ = could_move_ || (cell == '>' ? after[x + 1 == width ? 0 : x + 1] == '.'
                                                      : cell == 'v' && after_below[x] == '.');
        }
    }

    size_t row_ = 0;
    row_text scratch_;
    row_text moved_east_[3];
    row_text after_[2];
    bool follows_ = true;     // `after` is one step on from `before`
    bool could_move_ = false; // something in `after` can move
    bool moved_ = false;      // `after` differs from `before`
    bool is_start_ = true;    // `before` is the puzzle
};

} // namespace aoc21::detail::seafloor
