#pragma once

#include <aoc21/day23/solver/rules.hpp>

namespace aoc21::detail::burrow {

/// Turns the search's choices ("park the top of this room on that stop") into moves on the board.
class planner {
public:
    plan moves;

    constexpr planner(const board& drawn, const rules& game)
        : game_{&game}, board_{drawn}, now_{game.start} {
        for (int room = 0; room < kinds; ++room) {
            close_gaps(room);
        }
        send_home();
    }

    constexpr void park(int room, int stop) {
        const int outer = stop < stops / 2 ? 0 : stops - 1;
        const int inner = stop < stops / 2 ? 1 : stops - 2;
        if (stop == inner && now_.hall.owes(outer)) {
            // The pocket's first amphipod turns out to have walked to its far end.
            spot& parked = moves[move_to_[outer]].to;
            board_.cells[0][stop_x[outer]] = std::exchange(cell_at(board_, parked), vacant);
            parked.x = x_of_[outer] = stop_x[outer];
        }
        move_to_[stop] = moves.size();
        x_of_[stop] = stop_x[stop == outer ? inner : stop];
        make({top_of(room), {x_of_[stop], 0}});
        const int kind = game_->kind_of[room][now_.take_a_leaver(room)];
        game_->park(now_.hall, room, kind, stop);
        send_home();
    }

private:
    constexpr void make(move next) {
        cell_at(board_, next.to) = std::exchange(cell_at(board_, next.from), vacant);
        moves.push_back(next);
    }

    /// The highest amphipod in the room, or the spot below its floor.
    [[nodiscard]] constexpr spot top_of(int room) {
        spot at{door_of(room), 1};
        while (at.y <= board_.depth && cell_at(board_, at) == vacant) {
            ++at.y;
        }
        return at;
    }

    /// In a game in progress, those who stay may not have walked all the way in yet.
    constexpr void close_gaps(int room) {
        spot floor{door_of(room), board_.depth};
        for (spot at = floor; at.y > 0; --at.y) {
            if (const char cell = cell_at(board_, at); cell == 'A' + room) {
                if (at != floor) {
                    make({at, floor});
                }
                --floor.y;
            } else if (cell != vacant) {
                return;
            }
        }
    }

    constexpr void send_home() {
        const auto home = [this](int kind) { return spot{door_of(kind), top_of(kind).y - 1}; };
        game_->send_home(
            now_, [&](int stop, int kind) { make({{x_of_[stop], 0}, home(kind)}); },
            [&](int room, int kind) { make({top_of(room), home(kind)}); });
    }

    const rules* game_;
    board board_;
    position now_;
    int x_of_[stops]{0, 1, 3, 5, 7, 9, 10}; // where the amphipod filed under a stop really stands
    size_t move_to_[stops]{};               // the move that brought it there
};

} // namespace aoc21::detail::burrow
