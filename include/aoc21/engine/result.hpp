#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/core/error.hpp>
#include <aoc21/engine/options.hpp>

#include <string_view>

namespace aoc21 {

enum class check_status : std::uint8_t { passed, failed, unfinished, nothing_to_check };

struct check_report {
    std::string_view name;
    check_status status = check_status::unfinished;
    /// Why a check neither passed nor failed.
    std::string_view reason;
};

/// The answers, or else an error.
struct result {
    answer part1{};
    answer part2{};
    aoc21::error error{};
    /// Units of work spent on parsing and solving.
    std::uint64_t work = 0;

    /// The checks that the proof level asks for.
    class check_reports {
    public:
        [[nodiscard]] constexpr const check_report* begin() const { return reports_; }
        [[nodiscard]] constexpr const check_report* end() const { return reports_ + size_; }
        [[nodiscard]] constexpr std::size_t size() const { return size_; }

        [[nodiscard]] constexpr std::size_t count(check_status status) const {
            std::size_t found = 0;
            for (const check_report& report : *this) {
                found += report.status == status ? 1 : 0;
            }
            return found;
        }

        [[nodiscard]] constexpr bool all_passed() const {
            return count(check_status::passed) == size_;
        }

        [[nodiscard]] constexpr bool has(std::string_view name, check_status status) const {
            for (const check_report& report : *this) {
                if (report.name == name && report.status == status) {
                    return true;
                }
            }
            return false;
        }

        constexpr void add(const check_report& report) {
            if (size_ == capacity) {
                detail::list_is_full();
            }
            reports_[size_++] = report;
        }

    private:
        static constexpr std::size_t capacity = 8;

        check_report reports_[capacity]{};
        std::size_t size_ = 0;
    } checks{};

    /// For each part: checks that ran and passed leave no other answer possible.
    bool proved[2]{};
    /// The error is for want of work: a larger `budget` or `max_work` may mend it.
    bool out_of_work = false;

    constexpr explicit operator bool() const { return !error; }
};

namespace detail {

/// Answers that are known beforehand. An absent one is not known. See `answer::spelled`.
struct expectation {
    answer part1{};
    answer part2{};

    /// The part is 0 or 1.
    [[nodiscard]] constexpr bool knows(int part) const {
        return !(part == 0 ? part1 : part2).is_absent();
    }

    [[nodiscard]] constexpr bool is_empty() const { return !knows(0) && !knows(1); }

    [[nodiscard]] constexpr expectation only_of(parts some) const {
        return {includes(some, 0) ? part1 : answer{}, includes(some, 1) ? part2 : answer{}};
    }

    /// The first part that differs, or 0.
    [[nodiscard]] constexpr int missed_by(const result& outcome) const {
        if (!part1.is_absent() && !part1.describes(outcome.part1)) {
            return 1;
        }
        return !part2.is_absent() && !part2.describes(outcome.part2) ? 2 : 0;
    }

    [[nodiscard]] constexpr message mismatch(int day, const result& outcome) const {
        const int part = missed_by(outcome);
        return message::of("day ", day, ", part ", part, ": computed ",
                           (part == 1 ? outcome.part1 : outcome.part2).text(), ", expected ",
                           (part == 1 ? part1 : part2).text());
    }
};

} // namespace detail
} // namespace aoc21
