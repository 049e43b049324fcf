#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day25/puzzle.hpp>

#include <string_view>

namespace aoc21::detail::seafloor {

/// Steps the puzzle's own strips, all of them every time. A cell holds a herd's member afterwards
/// if one was there and blocked, or if it was free with one behind it.
template <storage S>
class whole_run_replayed {
public:
    static constexpr std::string_view name = "whole-run-replayed";
    static constexpr std::string_view claim =
        "a second simulation from the start ends the same way";
    static constexpr proof level = proof::full;

    constexpr progress advance(const grid<S>& start, const solution<S>& claimed, work_meter& work) {
        const bool settles = claimed.answers[0] != none;
        if (!settles && (claimed.period == 0 || claimed.period > claimed.last_move)) {
            return progress::verdict(false);
        }
        if (steps_ == 0) {
            now_ = halfway_ = start;
        }
        for (; work.has_time(); work.spend(4 * start.strips.size() + 10)) {
            if (!settles && steps_ == claimed.last_move - claimed.period) {
                cycle_start_ = now_;
            }
            ++steps_;
            const bool moved_east = step_east();
            if (!step_south() && !moved_east) {
                return progress::verdict(claimed.answers[0] == steps_);
            }
            if (settles ? claimed.answers[0].number() <= steps_ : claimed.last_move == steps_) {
                return progress::verdict(!settles && is_back_at_cycle_start());
            }
        }
        return progress::paused();
    }

private:
    /// From `now_` to `halfway_`. True if anything moved.
    constexpr bool step_east() {
        const size_t across = now_.across();
        const size_t last_bit = (now_.width - 1) % strip::length;
        bool moved = false;
        for (size_t y = 0; y < now_.height; ++y) {
            const strip* const row = now_.row(y);
            strip* const next = &halfway_.strips[y * across];
            uint64_t entering = row[across - 1].east >> last_bit;
            for (size_t at = 0; at < across; ++at) {
                const size_t top = at + 1 == across ? last_bit : strip::length - 1;
                const auto [east, south] = row[at];
                const strip& ahead = row[at + 1 == across ? 0 : at + 1];
                const uint64_t taken = east | south;
                const uint64_t blocked = taken >> 1U | ((ahead.east | ahead.south) & 1U) << top;
                const uint64_t behind = (east ^ (east >> top << top)) << 1U | entering;
                next[at] = {(east & blocked) | (behind & ~taken), south};
                entering = east >> top;
                moved = moved || next[at].east != east;
            }
        }
        return moved;
    }

    /// From `halfway_` to `now_`. True if anything moved.
    constexpr bool step_south() {
        const size_t across = now_.across();
        const size_t count = now_.strips.size();
        const strip* const old = halfway_.strips.begin();
        strip* const next = now_.strips.begin();
        bool moved = false;
        for (size_t at = 0; at < count; ++at) {
            const auto [east, south] = old[at];
            const strip& below = old[at + across < count ? at + across : at + across - count];
            const strip& above = old[at >= across ? at - across : at + count - across];
            next[at] = {east,
                        (south & (below.east | below.south)) | (above.south & ~(east | south))};
            moved = moved || next[at].south != south;
        }
        return moved;
    }

    [[nodiscard]] constexpr bool is_back_at_cycle_start() const {
        bool same = true;
        for (size_t at = 0; at < now_.strips.size(); ++at) {
            same = same && now_.strips[at] == cycle_start_.strips[at];
        }
        return same;
    }

    grid<S> now_;
    grid<S> halfway_;
    grid<S> cycle_start_;
    uint64_t steps_ = 0;
};

} // namespace aoc21::detail::seafloor
