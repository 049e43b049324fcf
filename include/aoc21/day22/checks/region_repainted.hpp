// Proves part 1 by obeying the steps in order, within -50..50 on each axis. A *row* is the 101
// cubes along z at one x and y, kept as one bit for each cube. A step switches its bits in all its
// rows.
//
// Painting all 101 x 101 rows would be slow, and most are alike. Cut the x axis wherever a step
// starts or ends: between two cuts lies a *band*, and a step holds all of a band or none of it. The
// same goes for y. So one row stands for all those that lie in the same two bands.
//
// A step that covers the region sets every cube, so the steps before it need not be obeyed.
#pragma once

#include <aoc21/core/bits.hpp>
#include <aoc21/core/day.hpp>
#include <aoc21/day22/checks/boxes.hpp>

namespace aoc21::detail::reactor::checks {

inline constexpr box region{-50, 51, -50, 51, -50, 51};

/// One axis of the region, cut into bands, which are numbered from 0.
class bands {
public:
    static constexpr size_t most = 101;

    size_t count = 0;
    uint64_t width[most]{};

    /// Cuts just before the cubes with that coordinate, from -50 to 51.
    constexpr void cut_before(int64_t coordinate) { is_cut_before_[coordinate + 50] = true; }

    /// To be called once, after all cuts.
    constexpr void number() {
        for (size_t cube = 0; cube < most; ++cube) {
            bands_before_[cube] = count;
            if (cube == 0 || is_cut_before_[cube]) {
                ++count;
            }
            ++width[count - 1];
        }
        bands_before_[most] = count;
    }

    /// How many bands lie before a cut, which is also the number of the one that starts there.
    [[nodiscard]] constexpr size_t before(int64_t cut) const { return bands_before_[cut + 50]; }

private:
    bool is_cut_before_[most + 1]{};
    size_t bands_before_[most + 1]{};
};

template <storage S>
class region_repainted : public proving<parts::first> {
public:
    static constexpr std::string_view name = "region-repainted";
    static constexpr std::string_view claim =
        "switching the region's rows of cubes, step by step, gives part 1";

    constexpr verdict step(const puzzle<S>& reboot, const solution<S>& claimed, work_meter& work) {
        if (!has_bands_) {
            cut_into_bands(reboot, work);
            return verdict::open();
        }
        if (next_ < reboot.steps.size()) {
            obey(reboot.steps[next_++], work);
            return verdict::open();
        }
        return verdict::of(is_exactly(claimed.answers[0], count_the_lit(work)));
    }

private:
    static constexpr uint64_t per_step = 3;
    static constexpr uint64_t per_painted_row = 1;
    static constexpr uint64_t per_counted_row = 3;

    /// Bit n is the cube at z = n - 50.
    using row = uint128;

    static constexpr row cubes_before(int64_t z) { return (row{1} << (z + 50)) - 1; }

    // A step that straddles the border is clipped, not dropped.
    constexpr void cut_into_bands(const puzzle<S>& reboot, work_meter& work) {
        for (size_t index = 0; index < reboot.steps.size(); ++index) {
            if (const box cubes = reboot.steps.at(index).cubes; meet(cubes, region)) {
                const box clipped = overlap_of(cubes, region);
                x_.cut_before(clipped.x0);
                x_.cut_before(clipped.x1);
                y_.cut_before(clipped.y0);
                y_.cut_before(clipped.y1);
                next_ = covers(cubes, region) ? index : next_;
            }
        }
        x_.number();
        y_.number();
        has_bands_ = true;
        work.spend(reboot.steps.size() * per_step);
    }

    constexpr void obey(const reboot_step& next, work_meter& work) {
        if (meet(next.cubes, region)) {
            paint(overlap_of(next.cubes, region), next.on, work);
        }
        work.spend(per_step);
    }

    constexpr void paint(const box& cubes, bool on, work_meter& work) {
        const row switched = cubes_before(cubes.z1) & ~cubes_before(cubes.z0);
        const size_t first_y = y_.before(cubes.y0);
        const size_t end_y = y_.before(cubes.y1);
        for (size_t x = x_.before(cubes.x0); x < x_.before(cubes.x1); ++x) {
            for (size_t y = first_y; y < end_y; ++y) {
                rows_[x][y] = on ? rows_[x][y] | switched : rows_[x][y] & ~switched;
            }
            work.spend((end_y - first_y) * per_painted_row);
        }
    }

    constexpr uint64_t count_the_lit(work_meter& work) const {
        uint64_t lit = 0;
        for (size_t x = 0; x < x_.count; ++x) {
            for (size_t y = 0; y < y_.count; ++y) {
                const int in_the_row = count_ones(static_cast<uint64_t>(rows_[x][y])) +
                                       count_ones(static_cast<uint64_t>(rows_[x][y] >> 64U));
                lit += static_cast<uint64_t>(in_the_row) * x_.width[x] * y_.width[y];
            }
        }
        work.spend(x_.count * y_.count * per_counted_row);
        return lit;
    }

    bool has_bands_ = false;
    bands x_;
    bands y_;
    row rows_[bands::most][bands::most]{}; // by band along x and along y; all cubes start off
    size_t next_ = 0;                      // the step to be obeyed
};

} // namespace aoc21::detail::reactor::checks
