#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/day24/puzzle.hpp>

#include <string_view>

namespace aoc21::detail::alu {

struct model_number {
    int digits[most_digits]{};
    bool well_formed = true; // as many digits as the program reads, none of them 0

    constexpr model_number(answer claimed, int length) {
        uint128 rest = claimed.number();
        for (int at = length - 1; at >= 0; --at, rest /= 10) {
            digits[at] = static_cast<int>(rest % 10);
            well_formed = well_formed && digits[at] != 0;
        }
        well_formed = well_formed && rest == 0;
    }
};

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
        if (what == operation::add) {
            return {least == -far || other.least == -far ? -far : of(least + other.least).least,
                    most == far || other.most == far ? far : of(most + other.most).most};
        }
        if (what == operation::mod) {
            if (other.is_known() && other.least > 0 && least >= 0 && most < far &&
                least / other.least == most / other.least) {
                return {least % other.least, most % other.least};
            }
            return {0, other.most == far || other.most < 1 ? far : other.most - 1};
        }
        if (what == operation::div && other.meets({0, 0})) {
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

private:
    static constexpr int128 extreme(operation what, int128 left, int128 right) {
        const int128 unbounded = (left < 0) == (right < 0) ? far : -far;
        if (what == operation::div) {
            return left == far || left == -far ? unbounded : left / right;
        }
        int128 product = 0;
        return __builtin_mul_overflow(left, right, &product) ? unbounded : product;
    }
};

/// Every number beyond an answer shares a prefix with it, and then has a digit beyond the answer's.
/// Each such family is run on bounds, down both outcomes of every open `eql`. If z may still be 0,
/// the family is split by its next digit.
template <storage S>
class nothing_beyond {
public:
    static constexpr std::string_view name = "nothing-beyond";
    static constexpr std::string_view claim = "no larger or smaller model number is valid";
    static constexpr proof level = proof::full;

    constexpr progress advance(const puzzle<S>& program, const solution& claimed,
                               work_meter& work) {
        if (!started_ && !list_families(program.digits, claimed)) {
            return progress::verdict(false);
        }
        for (; work.has_time(); work.spend(9)) {
            if (paths_.empty()) {
                if (families_.empty()) {
                    return progress::done();
                }
                family_ = families_.pop_back();
                paths_.push_back({});
                blurred_ = false;
            } else if (path& now = paths_.back(); now.next < program.code.size()) {
                execute(program.code[now.next++], now);
            } else if (!paths_.pop_back().values[z].meets({0, 0})) {
                continue;
            } else if (family_.fixed < program.digits) {
                split_family();
            } else {
                return blurred_ ? progress::stuck("a value is too large to follow")
                                : progress::verdict(false);
            }
        }
        return progress::paused();
    }

private:
    /// The numbers that start with `fixed` given digits.
    struct family {
        uint8_t digits[most_digits];
        int fixed;

        [[nodiscard]] constexpr family followed_by(int digit) const {
            family longer = *this;
            longer.digits[longer.fixed++] = static_cast<uint8_t>(digit);
            return longer;
        }
    };

    struct path {
        bounds values[registers];
        size_t next;
        int digits_read;
    };

    constexpr bool list_families(int length, const solution& claimed) {
        started_ = true;
        if (claimed.answers[0] == none && claimed.answers[1] == none) {
            families_.push_back({});
            return true;
        }
        const model_number largest{claimed.answers[0], length};
        const model_number smallest{claimed.answers[1], length};
        family above{};
        family below{};
        for (int at = 0; at < length; ++at) {
            for (int digit = 1; digit <= 9; ++digit) {
                if (digit > largest.digits[at]) {
                    families_.push_back(above.followed_by(digit));
                }
                if (digit < smallest.digits[at]) {
                    families_.push_back(below.followed_by(digit));
                }
            }
            above = above.followed_by(largest.digits[at]);
            below = below.followed_by(smallest.digits[at]);
        }
        return largest.well_formed && smallest.well_formed;
    }

    constexpr void split_family() {
        paths_.truncate(0);
        for (int digit = 1; digit <= 9; ++digit) {
            families_.push_back(family_.followed_by(digit));
        }
    }

    constexpr void execute(const instruction& line, path& now) {
        bounds& a = now.values[line.target];
        const bounds b =
            line.source == immediate ? bounds::of(line.number) : now.values[line.source];
        blurred_ = blurred_ || !a.is_known() || !b.is_known();
        if (line.what == operation::inp) {
            const int at = now.digits_read++;
            a = at < family_.fixed ? bounds::of(family_.digits[at]) : bounds{1, 9};
        } else if ((line.what == operation::div && b.is_known() && b.least == 0) ||
                   (line.what == operation::mod && (a.most < 0 || b.most <= 0))) {
            paths_.pop_back(); // it crashes
        } else if (line.what != operation::eql) {
            a = a.after(line.what, b);
        } else if (!a.meets(b) || (a.is_known() && b.is_known())) {
            a = bounds::of(a.meets(b) ? 1 : 0);
        } else if (paths_.room() == 0) {
            a = {0, 1};
        } else {
            a = {0, 0};
            path matching = now;
            matching.values[line.target] = {1, 1};
            paths_.push_back(matching);
        }
    }

    fixed_list<path, 64> paths_;
    fixed_list<family, size_t{27} * most_digits> families_;
    family family_{};
    bool started_ = false;
    bool blurred_ = false; // the family's run has met a value that is not known exactly
};

} // namespace aoc21::detail::alu
