#pragma once

#include <aoc21/core/canvas.hpp>
#include <aoc21/core/growing_list.hpp>
#include <aoc21/day25/day.hpp>

#include <algorithm>

namespace aoc21::detail {

template <>
struct explainer<day25> {
    using grid = seafloor::grid<storage::growing>;

    static void explain(canvas& out, const grid& start, const seafloor::solution& found) {
        const bool has_no_ring = found.answers[0] == none && found.period == 0;
        const grid last = draw_movers(out, start, has_no_ring ? 1 : found.last_move);
        if (has_no_ring) {
            out.line(
                "  A jam needs a ring round the floor: a full row of '>', a full column of 'v',");
            out.line("  or ", start.width, " '>' and ", start.height,
                     " 'v'. There is none, so it never settles.");
        } else if (found.answers[0] == none) {
            out.line("  After step ", found.last_move, " the floor is as after step ",
                     found.last_move - found.period, ", so it never settles.");
        } else {
            out.right(8, found.last_move + 1).right(18, 0).line(ink::bold, " <- the answer");
        }
        draw_floor(out, last);
    }

private:
    /// Takes the steps again, and returns the floor after them.
    static grid draw_movers(canvas& out, const grid& start, uint64_t steps) {
        constexpr uint64_t most_bars = 16;
        const uint64_t bars = std::min(most_bars, steps);
        uint64_t shown[most_bars]{};
        uint64_t movers[most_bars]{};
        auto floor = seafloor::loaded(start);
        work_meter work;
        grid after = start;
        for (uint64_t bar = 0, taken = 0; bar < bars; ++bar) {
            shown[bar] = 1 + (steps - 1) * bar / std::max<uint64_t>(1, bars - 1);
            for (++taken; taken < shown[bar]; ++taken) {
                floor.step(work);
            }
            const grid before = floor.as_grid();
            floor.step(work);
            after = floor.as_grid();
            for (size_t at = 0; at < after.strips.size(); ++at) {
                movers[bar] += static_cast<uint64_t>(
                    count_ones(before.strips[at].east & ~after.strips[at].east) +
                    count_ones(before.strips[at].south & ~after.strips[at].south));
            }
        }
        const uint64_t most = *std::max_element(movers, movers + most_bars);
        out.heading("Movers by step");
        for (uint64_t bar = 0; bar < bars; ++bar) {
            out.right(8, shown[bar]).write(' ').right(18, movers[bar]).write(' ');
            out.bar(ink::green, movers[bar], most).line();
        }
        return after;
    }

    /// Each character shows what its block of cells holds most of.
    static void draw_floor(canvas& out, const grid& floor) {
        const size_t room = out.width() - 2;
        const size_t wide = (floor.width + room - 1) / room;
        const size_t tall = std::max(wide == 1 ? 1 : 2 * wide, (floor.height + room - 1) / room);
        out.heading(
            message::of("The last floor, ", wide, " x ", tall, " cells to a character").view());
        for (size_t top = 0; top < floor.height; top += tall) {
            out.tab(2);
            for (size_t left = 0; left < floor.width; left += wide) {
                const char symbol = commonest(floor, left, std::min(left + wide, floor.width), top,
                                              std::min(top + tall, floor.height));
                out.write(symbol == '>' ? ink::red : (symbol == 'v' ? ink::blue : ink::faint),
                          symbol);
            }
            out.line();
        }
    }

    static char commonest(const grid& floor, size_t left, size_t right, size_t top, size_t bottom) {
        constexpr std::string_view symbols = ">v.";
        size_t counts[symbols.size()]{};
        for (size_t y = top; y < bottom; ++y) {
            for (size_t x = left; x < right; ++x) {
                const auto [east, south] = floor.strips[y * floor.across + x / 64];
                ++counts[2 - 2 * (east >> x % 64 & 1U) - (south >> x % 64 & 1U)];
            }
        }
        return symbols[static_cast<size_t>(std::max_element(counts, counts + 3) - counts)];
    }
};

} // namespace aoc21::detail
