// Random changes to an input. They know no day, and most make the input invalid.
#pragma once

#include <aoc21/core/random.hpp>

#include <algorithm>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace aoc21::prices {

class draft {
public:
    draft(const std::string& text, detail::random_source& random) : random_{&random} {
        std::istringstream stream{text};
        for (std::string line; std::getline(stream, line);) {
            lines_.push_back(line);
        }
    }

    void change() {
        constexpr void (draft::* changes[])() = {&draft::repeat_lines,    &draft::drop_lines,
                                                 &draft::move_a_line,     &draft::repeat_column,
                                                 &draft::drop_a_column,   &draft::swap_letters,
                                                 &draft::copy_a_letter,   &draft::copy_a_word,
                                                 &draft::change_a_number, &draft::add_blanks};
        if (!lines_.empty()) {
            (this->*changes[random_->below(std::size(changes))])();
        }
    }

    [[nodiscard]] std::string text() const {
        std::string joined;
        for (const std::string& line : lines_) {
            joined.append(line) += '\n';
        }
        return joined;
    }

private:
    using span = std::pair<std::size_t, std::size_t>; // a start and a length

    std::string& any_line() { return lines_[random_->below(lines_.size())]; }

    char& any_letter() {
        std::string& line = any_line();
        return line.empty() ? spare_ : line[random_->below(line.size())];
    }

    /// Mostly a short stretch.
    std::pair<std::ptrdiff_t, std::ptrdiff_t> some_lines() {
        const std::size_t first = random_->below(lines_.size());
        const std::size_t count = random_->one_in(2) ? 0 : random_->below(lines_.size() - first);
        return {first, first + count + 1};
    }

    /// A run of the `symbols`, or an empty span.
    span any_run(const std::string& line, const char* symbols) {
        const std::size_t hit = line.find_first_of(symbols, random_->below(line.size() + 1));
        if (hit == std::string::npos) {
            return {0, 0};
        }
        const std::size_t first = line.find_last_not_of(symbols, hit) + 1;
        return {first, std::min(line.find_first_not_of(symbols, hit), line.size()) - first};
    }

    void repeat_lines() {
        const auto [first, last] = some_lines();
        const std::vector<std::string> copy(lines_.begin() + first, lines_.begin() + last);
        for (std::size_t times = last == first + 1 ? 1 + random_->below(20) : 1; times != 0;
             --times) {
            lines_.insert(lines_.begin() + first, copy.begin(), copy.end());
        }
    }

    void drop_lines() {
        const auto [first, last] = some_lines();
        lines_.erase(lines_.begin() + first, lines_.begin() + last);
    }

    void move_a_line() {
        std::string& one = any_line();
        std::swap(one, any_line());
    }

    void repeat_column() {
        const std::size_t x = random_->below(lines_[0].size() + 1);
        const std::size_t width = 1 + random_->below(lines_[0].size() + 1);
        for (std::string& line : lines_) {
            line += line.substr(std::min(x, line.size()), width);
        }
    }

    void drop_a_column() {
        const std::size_t x = random_->below(lines_[0].size() + 1);
        const std::size_t width = 1 + random_->below(lines_[0].size() / 2 + 1);
        for (std::string& line : lines_) {
            line.erase(std::min(x, line.size()), width);
        }
    }

    void swap_letters() {
        char& one = any_letter();
        std::swap(one, any_letter());
    }

    void copy_a_letter() {
        const char letter = any_letter();
        any_letter() = letter;
    }

    void copy_a_word() {
        constexpr const char* symbols = "abcdefghijklmnopqrstuvwxyz-0123456789";
        const std::string from = any_line();
        const auto [start, length] = any_run(from, symbols);
        std::string& line = any_line();
        const auto [at, replaced] = any_run(line, symbols);
        line.replace(at, replaced, from, start, length);
    }

    /// To one of any size and sign.
    void change_a_number() {
        std::string number = random_->one_in(2) ? "-" : "";
        for (std::size_t more = random_->below(random_->one_in(3) ? 38 : 3) + 1; more != 0;
             --more) {
            number += static_cast<char>('0' + random_->below(10));
        }
        std::string& line = any_line();
        const auto [at, length] = any_run(line, "-0123456789");
        line.replace(at, length, number);
    }

    void add_blanks() {
        constexpr const char* blanks[] = {" ", "\t", "\xC2\xA0", "\n", "\r", "//"};
        const char* const blank = blanks[random_->below(std::size(blanks))];
        std::string& line = any_line();
        line.insert(random_->one_in(2) ? 0 : random_->below(line.size() + 1), blank);
    }

    detail::random_source* random_;
    std::vector<std::string> lines_;
    char spare_ = ' ';
};

} // namespace aoc21::prices
