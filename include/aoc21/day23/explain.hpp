#pragma once

#include <aoc21/core/canvas.hpp>
#include <aoc21/core/growing_list.hpp>
#include <aoc21/day23/day.hpp>

#include <boost/hana/define_struct.hpp>

#include <algorithm>

namespace aoc21::detail {

template <>
struct explainer<day23> {
    static void explain(canvas& out, const burrow::puzzle& burrows, const burrow::solution& found) {
        const size_t per_row = std::max<size_t>(1, out.width() / frame_width);
        for (int part = 0; part < burrows.parts; ++part) {
            if (found.answers[part] == none) {
                out.heading(message::of("Part ", part + 1, ": no moves lead to the goal").view());
            } else {
                out.heading(message::of("Part ", part + 1, ": ", found.plans[part].size(),
                                        " moves cost ", found.answers[part].text())
                                .view());
            }
            const short_list<frame> frames = play(burrows.boards[part], found.plans[part]);
            for (size_t first = 0; first < frames.size(); first += per_row) {
                draw_row(out, &frames[first], std::min(per_row, frames.size() - first));
            }
        }
    }

    /// x counts the hallway's cells from 0. y is 0 in the hallway, and 1 in the top row of a room.
    struct cell_data {
        BOOST_HANA_DEFINE_STRUCT(cell_data, (int, x), (int, y));
    };
    struct move_data {
        BOOST_HANA_DEFINE_STRUCT(move_data, (char, amphipod), (cell_data, from), (cell_data, to),
                                 (uint64_t, cost));
    };
    struct moves_by_part {
        BOOST_HANA_DEFINE_STRUCT(moves_by_part, (short_list<short_list<move_data>>, moves));
    };

    static moves_by_part data(const burrow::puzzle& burrows, const burrow::solution& found) {
        moves_by_part all;
        for (int part = 0; part < burrows.parts; ++part) {
            all.moves.push_back({});
            burrow::board board = burrows.boards[part];
            for (const burrow::move next : found.plans[part]) {
                all.moves.back().push_back(make(next, board));
            }
        }
        return all;
    }

private:
    static move_data make(burrow::move next, burrow::board& board) {
        const auto [from, to] = next;
        const char mover = cell_at(board, to) = std::exchange(cell_at(board, from), burrow::vacant);
        const int steps =
            from.x == to.x ? distance(from.y, to.y) : from.y + distance(from.x, to.x) + to.y;
        return {mover,
                {from.x, from.y},
                {to.x, to.y},
                static_cast<uint64_t>(steps) * burrow::energy[mover - 'A']};
    }

    static constexpr size_t frame_width = burrow::hall_length + 5;

    struct frame {
        burrow::board board;
        burrow::spot arrived;
        message caption;
    };

    static short_list<frame> play(burrow::board board, const burrow::plan& moves) {
        short_list<frame> frames;
        frames.push_back({board, {-1, 0}, message::of("start")});
        uint64_t total = 0;
        for (const burrow::move next : moves) {
            const move_data made = make(next, board);
            total += made.cost;
            frames.push_back(
                {board, next.to, message::of(made.amphipod, " +", made.cost, '=', total)});
        }
        return frames;
    }

    static void draw_row(canvas& out, const frame* frames, size_t count) {
        out.line();
        for (size_t index = 0; index < count; ++index) {
            out.tab(index * frame_width).write(frames[index].caption);
        }
        for (int y = -1; y <= frames->board.depth + 1; ++y) {
            out.line();
            for (size_t index = 0; index < count; ++index) {
                out.tab(index * frame_width);
                for (int x = -1; x <= burrow::hall_length; ++x) {
                    draw_cell(out, frames[index], {x, y});
                }
            }
        }
        out.line();
    }

    static void draw_cell(canvas& out, const frame& shown, burrow::spot at) {
        const bool inside =
            at.y >= 0 && at.y <= shown.board.depth && at.x >= 0 && at.x < burrow::hall_length;
        if (!inside || shown.board.cells[at.y][at.x] == 0) {
            const bool outside = at.y > 1 && (at.x < 1 || at.x > burrow::hall_length - 2);
            out.write(ink::faint, outside ? ' ' : '#');
        } else if (at == shown.arrived) {
            out.write(ink::yellow, shown.board.cells[at.y][at.x]);
        } else {
            const bool home =
                at.y > 0 && at.x == burrow::door_of(shown.board.cells[at.y][at.x] - 'A');
            out.write(home ? ink::green : ink::plain, shown.board.cells[at.y][at.x]);
        }
    }
};

} // namespace aoc21::detail
