#pragma once

#include <aoc21/day24/checks/numbers_run.hpp>

namespace aoc21::detail::alu {

/// Bounds on a value. An end at ±`far` is no bound: all that lies past it is included.
struct bounds {
    static constexpr int128 far = int128_max / 2;

    int128 least;
    int128 most;

    static constexpr bounds of(int128 value) {
        return {value >= far ? far - 1 : (value < -far ? -far : value),
                value <= -far ? 1 - far : (value > far ? far : value)};
    }

    [[nodiscard]] constexpr bool is_known() const { return least == most; }
    [[nodiscard]] constexpr bool meets(const bounds& other) const {
        return least <= other.most && other.least <= most;
    }

    /// For `add`, `mul`, `div` and `mod`. Where a run would crash, any result will do.
    [[nodiscard]] constexpr bounds after(operation what, const bounds& other) const {
        if (what == add) {
            return {least == -far || other.least == -far ? -far : of(least + other.least).least,
                    most == far || other.most == far ? far : of(most + other.most).most};
        }
        if (what == mod) {
            if (other.is_known() && other.least > 0 && least >= 0 && most < far &&
                least / other.least == most / other.least) {
                return {least % other.least, most % other.least};
            }
            return {0, other.most == far || other.most < 1 ? far : other.most - 1};
        }
        if (what == div && other.meets({0, 0})) {
            return {-far, far};
        }
        bounds hull{far, -far};
        for (const int128 left : {least, most}) {
            for (const int128 right : {other.least, other.most}) {
                const bounds corner = of(extreme(what, left, right));
                hull = {corner.least < hull.least ? corner.least : hull.least,
                        corner.most > hull.most ? corner.most : hull.most};
            }
        }
        return hull;
    }

    static constexpr int128 extreme(operation what, int128 left, int128 right) {
        const int128 unbounded = (left < 0) == (right < 0) ? far : -far;
        return what == div ? (left == far || left == -far ? unbounded : left / right)
                           : (multiply(left, right) ? left : unbounded);
    }
};

/// Every number beyond an answer shares a prefix with it, and then has a digit beyond the answer's.
/// Each such family is run on bounds, down both outcomes of every open `eql`. If z may still be 0,
/// the family is split by its next digit.
template <storage S>
class every_family_run {
public:
    static constexpr std::string_view name = "every-family-run";
    static constexpr std::string_view claim = "every family of larger or smaller numbers fails";
    static constexpr proof level = proof::full;

    constexpr progress advance(const puzzle<S>& program, const solution& claimed,
                               work_meter& work) {
        const auto follow = [&] {
            work.spend(per_line);
            if (paths_.empty()) {
                family_ = families_.pop_back();
                paths_.push_back({});
            } else if (path& now = paths_.back(); now.next < program.code.size()) {
                execute(program.code[now.next++], now);
            } else if (const path last = paths_.pop_back(); last.values[z].meets({0, 0})) {
                return split_family(program.digits, last.is_blurred);
            }
            return progress::done();
        };
        const auto any_is_left = [&] { return !families_.empty() || !paths_.empty(); };
        return work.in_order(
            mark_, [&] { return progress::verdict(list_families(program.digits, claimed)); },
            [&] { return work.as_long_as(mark_, any_is_left, follow); });
    }

private:
    static constexpr uint64_t per_line = price<S>(20, 12);

    /// The numbers that start with `fixed` given digits, and go on with one from `least` to `most`.
    struct family {
        model_number start;
        int fixed;
        int least;
        int most;
    };

    struct path {
        bounds values[registers];
        size_t next;
        int digits_read;
        bool is_blurred; // it has met a value that is not known exactly
    };

    constexpr bool list_families(int length, const solution& claimed) {
        if (claimed.answers[0] == none && claimed.answers[1] == none) {
            families_.push_back({{}, 0, 1, 9});
            return true;
        }
        const auto largest = model_number::of(claimed.answers[0], length);
        const auto smallest = model_number::of(claimed.answers[1], length);
        for (int at = 0; at < length; ++at) {
            if (largest.digits[at] < 9) {
                families_.push_back({largest, at, largest.digits[at] + 1, 9});
            }
            if (smallest.digits[at] > 1) {
                families_.push_back({smallest, at, 1, smallest.digits[at] - 1});
            }
        }
        return largest.well_formed && smallest.well_formed;
    }

    /// A family of one number cannot be split: that number is valid, or too large to follow.
    constexpr progress split_family(int length, bool is_blurred) {
        if (family_.fixed == length) {
            return is_blurred ? progress::stuck("a value is too large to follow")
                              : progress::verdict(false);
        }
        paths_.truncate(0);
        for (int digit = family_.least; digit <= family_.most; ++digit) {
            family_.start.digits[family_.fixed] = digit;
            families_.push_back({family_.start, family_.fixed + 1, 1, 9});
        }
        return progress::done();
    }

    constexpr void execute(const instruction& line, path& now) {
        bounds& a = now.values[line.target];
        const bounds b =
            line.source == immediate ? bounds::of(line.number) : now.values[line.source];
        now.is_blurred = now.is_blurred || !a.is_known() || !b.is_known();
        if (line.what == inp) {
            const int at = now.digits_read++;
            a = at < family_.fixed    ? bounds::of(family_.start.digits[at])
                : at == family_.fixed ? bounds{family_.least, family_.most}
                                      : bounds{1, 9};
        } else if ((line.what == div && b.is_known() && b.least == 0) ||
                   (line.what == mod && (a.most < 0 || b.most <= 0))) {
            paths_.pop_back(); // it crashes
        } else if (line.what != eql) {
            a = a.after(line.what, b);
        } else if (!a.meets(b) || (a.is_known() && b.is_known())) {
            a = bounds::of(a.meets(b) ? 1 : 0);
        } else if (paths_.room() == 0) {
            a = {0, 1};
        } else {
            a = {0, 0};
            paths_.push_back(path{now});
            paths_.back().values[line.target] = {1, 1};
        }
    }

    bookmark mark_;
    list<S, path, 64, 64> paths_;
    list<S, family, 500, 500> families_; // two for each digit, and nine for each split
    family family_{};
};

} // namespace aoc21::detail::alu
