#pragma once

#include <aoc21/core/canvas.hpp>
#include <aoc21/day23/day.hpp>

#include <algorithm>
#include <vector>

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
            const std::vector<frame> frames = play(burrows.boards[part], found.plans[part]);
            for (size_t first = 0; first < frames.size(); first += per_row) {
                draw_row(out, &frames[first], std::min(per_row, frames.size() - first));
            }
        }
    }

private:
    static constexpr size_t frame_width = burrow::hall_length + 5;

    struct frame {
        burrow::board board;
        burrow::spot arrived;
        message caption;
    };

    static std::vector<frame> play(burrow::board board, const burrow::plan& moves) {
        std::vector<frame> frames{{board, {-1, 0}, message::of("start")}};
        uint64_t total = 0;
        for (const auto [from, to] : moves) {
            const char mover = board[to] = std::exchange(board[from], burrow::vacant);
            const int steps =
                from.x == to.x ? distance(from.y, to.y) : from.y + distance(from.x, to.x) + to.y;
            const uint64_t cost = static_cast<uint64_t>(steps) * burrow::energy[mover - 'A'];
            total += cost;
            frames.push_back({board, to, message::of(mover, " +", cost, '=', total)});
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
        if (!inside || shown.board[at] == 0) {
            const bool outside = at.y > 1 && (at.x < 1 || at.x > burrow::hall_length - 2);
            out.write(ink::faint, outside ? ' ' : '#');
        } else if (at == shown.arrived) {
            out.write(ink::yellow, shown.board[at]);
        } else {
            const bool home = at.y > 0 && at.x == burrow::door_of(shown.board[at] - 'A');
            out.write(home ? ink::green : ink::plain, shown.board[at]);
        }
    }
};

} // namespace aoc21::detail
