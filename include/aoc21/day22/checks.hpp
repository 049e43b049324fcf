#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day22/puzzle.hpp>

#include <bit>
#include <string_view>
#include <utility>

namespace aoc21::detail::reactor {

/// Obeys the steps literally, on one bit for each cube of the region.
template <storage S>
class region_repainted {
public:
    static constexpr std::string_view name = "region-repainted";
    static constexpr std::string_view claim = "painting the region cube by cube gives part 1";
    static constexpr proof level = proof::standard;

    constexpr progress advance(const puzzle<S>& reboot, const solution<S>& claimed,
                               work_meter& work) {
        if (rows_.empty()) {
            rows_.assign_zeros(side * side);
        }
        const auto obey = [&](size_t index) { paint(reboot.steps[index], work); };
        const auto count = [&](size_t index) { lit_ += rows_[index].lit(); };
        if (!work.resume_loop(painted_, reboot.steps.size(), 1, obey) ||
            !work.resume_loop(counted_, side * side, 2, count)) {
            return progress::paused();
        }
        return progress::verdict(claimed.answers[0] == lit_);
    }

private:
    static constexpr size_t side = 2 * region_reach + 1;

    /// The cubes along z.
    struct row {
        uint128 bits;

        static constexpr row between(int64_t low, int64_t high) {
            return {(uint128{1} << (high + region_reach)) - (uint128{1} << (low + region_reach))};
        }

        [[nodiscard]] constexpr uint64_t lit() const {
            return bits == 0
                       ? 0
                       : static_cast<uint64_t>(std::popcount(static_cast<uint64_t>(bits)) +
                                               std::popcount(static_cast<uint64_t>(bits >> 64U)));
        }
    };

    constexpr void paint(const step& next, work_meter& work) {
        if (!next.cubes.overlaps(region)) {
            return;
        }
        const auto [low, high] = next.cubes.clipped_to(region);
        const uint128 stroke = row::between(low[2], high[2]).bits;
        for (int64_t x = low[0]; x < high[0]; ++x) {
            row* const plane = &rows_[static_cast<size_t>(x + region_reach) * side + region_reach];
            for (int64_t y = low[1]; y < high[1]; ++y) {
                plane[y].bits = next.on ? plane[y].bits | stroke : plane[y].bits & ~stroke;
            }
        }
        work.spend(static_cast<uint64_t>((high[0] - low[0]) * (high[1] - low[1])));
    }

    list<S, row, side * side, side * side> rows_;
    size_t painted_ = 0;
    size_t counted_ = 0;
    uint64_t lit_ = 0;
};

/// Never splits anything. What shows of a cuboid is its volume, less what shows of its overlap with
/// each later step, among the steps later still.
template <storage S>
class overlaps_recounted {
public:
    static constexpr std::string_view name = "overlaps-recounted";
    static constexpr std::string_view claim = "inclusion and exclusion of overlaps gives part 2";
    static constexpr proof level = proof::standard;

    constexpr progress advance(const puzzle<S>& reboot, const solution<S>& claimed,
                               work_meter& work) {
        const step* const steps = reboot.steps.begin();
        const size_t count = reboot.steps.size();
        if (claimed.lit_by.size() != count) {
            return progress::verdict(false);
        }
        if ((listed_ == 0 && !work.affords(count * count / 4)) ||
            !work.resume_loop(listed_, count, 1, [&](size_t index) {
                later_.push_back(static_cast<uint32_t>(index));
            })) {
            return progress::paused();
        }
        for (; step_ < count; ++step_) {
            if (terms_.empty() && steps[step_].on) {
                open(steps[step_].cubes, step_ + 1, count);
            }
            while (!terms_.empty()) {
                if (!work.has_time()) {
                    return progress::paused();
                }
                if (later_.room() < batch || terms_.room() == 0) {
                    return progress::stuck("too many cuboids overlap");
                }
                work.spend(advance_top_term(steps));
            }
            if (claimed.lit_by[step_] != showing_) {
                return progress::verdict(false);
            }
            total_ += std::exchange(showing_, 0);
            if (work.spend(1); !work.has_time()) {
                ++step_;
                return progress::paused();
            }
        }
        return progress::verdict(claimed.answers[1] == total_);
    }

private:
    static constexpr size_t batch = 1000;

    /// An overlap of steps. Its ranges index `later_`.
    struct term {
        cuboid cubes;
        size_t candidate; // its parent's steps that it has yet to be compared with
        size_t last_candidate;
        size_t first; // its own steps: from here to the end
        size_t next;
    };

    constexpr void open(const cuboid& cubes, size_t candidate, size_t last_candidate) {
        terms_.push_back({cubes, candidate, last_candidate, later_.size(), later_.size()});
    }

    /// Returns the work that it took.
    constexpr uint64_t advance_top_term(const step* steps) {
        term& top = terms_.back();
        if (top.candidate < top.last_candidate) {
            return compare_batch(top, steps);
        }
        if (top.next < later_.size()) {
            const size_t overlap = top.next++;
            if (const cuboid& other = steps[later_[overlap]].cubes; top.cubes.overlaps(other)) {
                open(top.cubes.clipped_to(other), overlap + 1, later_.size());
            }
        } else {
            // Partial sums may wrap round; the true one fits, so the result is exact.
            showing_ += terms_.size() % 2 == 1 ? top.cubes.volume() : -top.cubes.volume();
            close();
        }
        return 4;
    }

    constexpr uint64_t compare_batch(term& top, const step* steps) {
        cuboid& cubes = top.cubes;
        const size_t start = top.candidate;
        const size_t stop = top.last_candidate - start < batch ? top.last_candidate : start + batch;
        top.candidate = stop;
        for (size_t at = start; at < stop; ++at) {
            if (const cuboid& other = steps[later_[at]].cubes; cubes.overlaps(other)) {
                if (other.contains(cubes)) {
                    close(); // nothing of it shows
                    return 2 * (at - start) + 4;
                }
                if (!trim(cubes, other)) {
                    later_.push_back(uint32_t{later_[at]});
                }
            }
        }
        return 2 * (stop - start) + 2;
    }

    /// If what `other` leaves of `cubes` is one cuboid, that saves a term and all below it.
    static constexpr bool trim(cuboid& cubes, const cuboid& other) {
        const axis_set open = other.ends_inside(cubes);
        const int axis = __builtin_ctz(open);
        const bool from_below = other.low[axis] <= cubes.low[axis];
        if (open != 1U << axis || (!from_below && other.high[axis] < cubes.high[axis])) {
            return false;
        }
        (from_below ? cubes.low : cubes.high)[axis] = (from_below ? other.high : other.low)[axis];
        return true;
    }

    constexpr void close() { later_.truncate(terms_.pop_back().first); }

    list<S, uint32_t, 100'000, 10'000'000> later_;
    list<S, term, 1'000, 100'000> terms_;
    size_t listed_ = 0;
    size_t step_ = 0;
    uint128 showing_ = 0;
    uint128 total_ = 0;
};

} // namespace aoc21::detail::reactor
