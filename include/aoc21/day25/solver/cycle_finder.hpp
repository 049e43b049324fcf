#pragma once

#include <aoc21/core/work.hpp>

namespace aoc21::detail::seafloor {

/// Brent's method: remember one floor, and compare each later one with it. If it does not come back
/// in time, remember the present floor and wait twice as long. Once the remembered floor lies on
/// the cycle and the wait is as long as the cycle, it does come back.
///
///     steps taken   0 ... 16 ........ 48 ................ 112
///     remembered    ^      ^           ^                    ^
template <class Floor>
class cycle_finder {
public:
    /// To be shown the floor before each step. 0 unless it is one that was seen before.
    constexpr uint64_t period_ending_with(const Floor& now, work_meter& work) {
        if (remembered_.empty()) {
            remember(now, work);
        } else if (is_as_remembered(now, work)) {
            return waited_;
        } else if (waited_ == patience_) {
            remember(now, work);
            patience_ *= 2;
        }
        ++waited_;
        return 0;
    }

private:
    constexpr void remember(const Floor& now, work_meter& work) {
        remembered_.truncate(0);
        for (size_t tile = 0; tile < now.tiles(); ++tile) {
            remembered_.push_back(now.herds_in(tile));
        }
        waited_ = 0;
        work.spend(now.tiles() * Floor::per_tile);
    }

    /// Starts where the last difference was, which is nearly always still one.
    constexpr bool is_as_remembered(const Floor& now, work_meter& work) {
        for (size_t alike = 0; alike < now.tiles(); ++alike) {
            if (now.differs_from(remembered_[differing_], differing_)) {
                return false;
            }
            differing_ = (differing_ + 1) % now.tiles();
            work.spend(Floor::per_tile);
        }
        return true;
    }

    typename Floor::snapshot remembered_;
    uint64_t waited_ = 0;    // steps since then
    uint64_t patience_ = 16; // any would do; a longer first wait copies fewer floors
    size_t differing_ = 0;
};

} // namespace aoc21::detail::seafloor
