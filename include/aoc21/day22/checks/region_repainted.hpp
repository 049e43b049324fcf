#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/core/day.hpp>
#include <aoc21/day22/puzzle.hpp>

namespace aoc21::detail::reactor {

/// Obeys the steps literally, on one bit for each cube of a row along z. Neighbouring rows that no
/// step's face parts are alike, so the first stands for them all.
template <storage S>
class region_repainted : public proving<parts::first> {
public:
    static constexpr std::string_view name = "region-repainted";
    static constexpr std::string_view claim = "painting the region cube by cube gives part 1";

    constexpr progress advance(const puzzle<S>& reboot, const solution<S>& claimed,
                               work_meter& work) {
        const auto each_step = [&](const auto& visit) {
            return work.for_each(mark_, reboot.steps.size(), per_look, [&](size_t index) {
                if (cuboid cubes = reboot.steps[index].cubes; clip(cubes)) {
                    visit(cubes, reboot.steps[index].on);
                }
            });
        };
        const auto part_rows = [&](const cuboid& cubes, bool /*on*/) {
            group_[0][cubes.low[0]] = group_[0][cubes.high[0]] = 1;
            group_[1][cubes.low[1]] = group_[1][cubes.high[1]] = 1;
        };
        const auto obey = [&](const cuboid& box, bool on) { work.spend(paint(box, on) * per_row); };
        return work.in_order(
            mark_, [&] { return each_step(part_rows); }, [&] { number_groups(); },
            [&] { return each_step(obey); },
            [&] { return progress::verdict(claimed.answers[0] == lit(work)); });
    }

private:
    static constexpr int64_t side = 101;
    static constexpr uint64_t per_look = 3;
    static constexpr uint64_t per_row = price<S>(2, 1);

    /// Cuts the cubes to -50..50 and counts them from 0. False if none is left.
    static constexpr bool clip(cuboid& cubes) {
        for (int axis = 0; axis < axes; ++axis) {
            cubes.low[axis] = cubes.low[axis] < -50 ? 0 : cubes.low[axis] + 50;
            cubes.high[axis] = cubes.high[axis] > 50 ? side : cubes.high[axis] + 50;
            if (cubes.low[axis] >= cubes.high[axis]) {
                return false;
            }
        }
        return true;
    }

    constexpr void number_groups() {
        for (int axis = 0; axis < 2; ++axis) {
            for (int64_t at = 1; at <= side; ++at) {
                ++size_[axis][group_[axis][at - 1]];
                group_[axis][at] += group_[axis][at - 1];
            }
        }
        rows_.assign_zeros((group_[0][side] + 1) * (group_[1][side] + 1));
    }

    /// Returns how many rows it painted.
    constexpr uint64_t paint(const cuboid& cubes, bool on) {
        const uint128 stroke = (uint128{1} << cubes.high[2]) - (uint128{1} << cubes.low[2]);
        const size_t first = group_[1][cubes.low[1]];
        const size_t last = group_[1][cubes.high[1]];
        for (size_t x = group_[0][cubes.low[0]]; x < group_[0][cubes.high[0]]; ++x) {
            uint128* const plane = &rows_[x * (group_[1][side] + 1)];
            for (size_t y = first; y < last; ++y) {
                on ? plane[y] |= stroke : plane[y] &= ~stroke;
            }
        }
        return (group_[0][cubes.high[0]] - group_[0][cubes.low[0]]) * (last - first);
    }

    constexpr uint64_t lit(work_meter& work) const {
        const size_t across = group_[1][side] + 1;
        uint64_t cubes = 0;
        for (size_t at = 0; const uint128 row : rows_) {
            const int along = count_ones(static_cast<uint64_t>(row)) +
                              count_ones(static_cast<uint64_t>(row >> 64U));
            cubes += static_cast<uint64_t>(along) * size_[0][at / across] * size_[1][at % across];
            ++at;
        }
        work.spend(rows_.size() * per_look);
        return cubes;
    }

    bookmark mark_;
    size_t group_[2][side + 1]{}; // by axis and place: first 1 at a face, then the faces so far
    size_t size_[2][side + 2]{};  // by axis and group
    list<S, uint128, (side + 2) * (side + 2), (side + 2) * (side + 2)> rows_;
};

} // namespace aoc21::detail::reactor
