#pragma once

#include <aoc21/core/canvas.hpp>
#include <aoc21/core/growing_list.hpp>
#include <aoc21/day22/day.hpp>

#include <algorithm>
#include <string>

namespace aoc21::detail {

template <>
struct explainer<day22> {
    using puzzle = reactor::puzzle<storage::growing>;
    using solution = reactor::solution<storage::growing>;

    static void explain(canvas& out, const puzzle& reboot, const solution& found) {
        const shares& lit_by = found.lit[1].by_step;
        size_t on_steps = 0;
        size_t showing = 0;
        size_t brightest = 0;
        reactor::cuboid bounds{};
        for (size_t index = 0; index < reboot.steps.size(); ++index) {
            on_steps += reboot.steps[index].on ? 1U : 0U;
            if (lit_by[index] != 0) {
                const reactor::cuboid& cubes = reboot.steps[index].cubes;
                bounds = showing++ == 0 ? cubes : hull(bounds, cubes);
                brightest = lit_by[index] > lit_by[brightest] ? index : brightest;
            }
        }
        out.heading("What still shows");
        out.line("  Of ", reboot.steps.size(), " steps, ", on_steps, " switch cubes on, and ",
                 showing, " of those still show.");
        if (showing == 0) {
            return;
        }
        out.line("  Step ", brightest + 1, " shows most: ", lit_by[brightest], " cubes.");
        draw_sums(out, found);

        slice middle{reboot, bounds, centre_z(bounds), out.width() - 4};
        if (middle.pixels.find('#') == std::string::npos) {
            middle = {reboot, bounds, centre_z(reboot.steps[brightest].cubes), out.width() - 4};
        }
        out.heading(message::of("The slice z = ", middle.z, " (# on, - switched off)").view());
        out.line("  x from ", bounds.x0, " to ", bounds.x1 - 1, " across");
        out.line("  y from ", bounds.y0, " to ", bounds.y1 - 1, " down");
        for (size_t at = 0; at < middle.pixels.size(); ++at) {
            const char pixel = middle.pixels[at];
            out.tab(2).write(pixel == '#' ? ink::yellow : ink::faint, pixel);
            if ((at + 1) % middle.columns == 0) {
                out.line();
            }
        }
    }

private:
    using shares = reactor::per_step<storage::growing, uint128>;

    static void draw_sums(canvas& out, const solution& found) {
        const shares& inside = found.lit[0].by_step;
        const shares& anywhere = found.lit[1].by_step;
        shares outside;
        for (size_t index = 0; index < anywhere.size(); ++index) {
            outside.push_back(anywhere[index] - inside[index]);
        }
        out.heading("Within -50..50, each 'on' step less what later steps touch");
        const uint128 part1 = draw_steps(out, inside);
        draw_row(out, message::of("all"), part1).line(ink::bold, " <- part 1");
        out.heading("The same beyond that region");
        const uint128 part2 = draw_steps(out, outside) + part1;
        draw_row(out, message::of("within the region"), part1).line();
        draw_row(out, message::of("all"), part2).line(ink::bold, " <- part 2");
    }

    /// Lists the first steps that show, and adds up the rest. Returns the sum of all.
    static uint128 draw_steps(canvas& out, const shares& lit_by) {
        constexpr size_t most_rows = 20;
        size_t rows = 0;
        uint128 listed = 0;
        uint128 total = 0;
        for (size_t index = 0; index < lit_by.size(); ++index) {
            total += lit_by[index];
            if (lit_by[index] != 0 && ++rows <= most_rows) {
                listed = total;
                draw_row(out, message::of("step ", index + 1), lit_by[index]).line();
            }
        }
        if (rows > most_rows) {
            draw_row(out, message::of(rows - most_rows, " more steps"), total - listed).line();
        }
        return total;
    }

    static canvas& draw_row(canvas& out, const message& label, uint128 cubes) {
        return out.write("  ", label).right(std::min<size_t>(62, out.width() - 11), cubes);
    }

    /// A plane of the reactor, sampled at evenly spaced cubes.
    struct slice {
        int64_t z;
        size_t columns;
        std::string pixels;

        slice(const puzzle& reboot, const reactor::cuboid& bounds, int64_t depth, size_t widest)
            : z{depth}, columns{std::min(widest, side(bounds, 0))} {
            const size_t rows = std::min(widest * 2 / 5, side(bounds, 1));
            pixels.assign(rows * columns, ' ');
            for (const auto& [cubes, on] : reboot.steps) {
                if (!overlap(cubes, bounds) || z < cubes.z0 || z >= cubes.z1) {
                    continue;
                }
                const reactor::cuboid seen = common(cubes, bounds);
                const size_t left = pixel_from(seen.x0, bounds, 0, columns);
                const size_t length = pixel_from(seen.x1, bounds, 0, columns) - left;
                for (size_t y = pixel_from(seen.y0, bounds, 1, rows);
                     y < pixel_from(seen.y1, bounds, 1, rows); ++y) {
                    std::fill_n(pixels.data() + y * columns + left, length, on ? '#' : '-');
                }
            }
        }
    };

    static size_t side(const reactor::cuboid& cubes, int axis) {
        return static_cast<size_t>(high_of(cubes, axis) - low_of(cubes, axis));
    }

    /// The first of `pixels` whose cube is at or past the coordinate.
    static size_t pixel_from(int64_t at, const reactor::cuboid& bounds, int axis, size_t pixels) {
        const auto offset = static_cast<size_t>(at - low_of(bounds, axis));
        return (offset * pixels + side(bounds, axis) - 1) / side(bounds, axis);
    }

    static int64_t centre_z(const reactor::cuboid& cubes) {
        return cubes.z0 + (cubes.z1 - cubes.z0) / 2;
    }
};

} // namespace aoc21::detail
