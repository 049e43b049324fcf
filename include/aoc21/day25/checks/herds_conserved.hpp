// A second opinion, which no proof needs: the floor that the solver ends on, `after`, has lost no
// sea cucumber and gained none. whole_run_replayed.hpp has the proof.
#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day25/checks/head_count.hpp>

namespace aoc21::detail::seafloor::checks {

template <storage S>
class herds_conserved {
public:
    static constexpr std::string_view name = "herds-conserved";
    static constexpr std::string_view claim =
        "the last floor has as many '>' in each row and 'v' in each column as the first";
    static constexpr proof level = proof::standard;

    constexpr progress advance(const grid<S>& start, const solution<S>& claimed, work_meter& work) {
        const auto compare_row = [&](size_t y) {
            return progress::verdict(first_.easts_in_row[y] == last_.easts_in_row[y]);
        };
        const auto compare_column = [&](size_t x) {
            return progress::verdict(first_.souths_in_column[x] == last_.souths_in_column[x]);
        };
        return work.in_order(
            mark_, [&] { return progress::verdict(have_one_shape(start, claimed.after)); },
            [&] { return first_.take(start, work); },
            [&] { return last_.take(claimed.after, work); },
            [&] { return work.for_each(mark_, start.height, per_line, compare_row); },
            [&] { return work.for_each(mark_, start.width, per_line, compare_column); });
    }

private:
    static constexpr uint64_t per_line = 2;

    bookmark mark_;
    head_count<S> first_;
    head_count<S> last_;
};

} // namespace aoc21::detail::seafloor::checks
