#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/text/encoding.hpp>

#include <string_view>

namespace aoc21::detail {

inline constexpr size_t largest_input = size_t{128} << 20U;
inline constexpr uint64_t work_per_byte = 3;

constexpr error input_too_large() {
    return {error_kind::limit, {}, message::of("the input is larger than the limit of 128 MiB")};
}

/// The job that turns bytes into a puzzle. It deals with all that days have in common (encodings,
/// line ends, blank lines, comments, titles, code fences) and shows the parser the rest. A
/// parser that wants raw lines is shown every line as it is.
template <class Day, storage S>
class reader {
public:
    parser_of<Day, S> parser{};
    error failure{};

    /// Done when the puzzle is read or `failure` is set.
    constexpr progress advance(std::string_view bytes, work_meter& work) {
        if (bytes.size() > largest_input) {
            failure = input_too_large();
            return progress::done();
        }
        const encoded_text text{bytes};
        if (line_ == 0) {
            offset_ = text.start();
            if (!work.affords(bytes.size() * (S == storage::fixed ? work_per_byte : per_byte()))) {
                return progress::paused();
            }
        }
        progress status;
        if constexpr (wants_raw_lines<parser_of<Day, S>>) {
            status = read_raw_lines(text, bytes, work);
        } else {
            status = read_lines(text, bytes.data(), bytes.size(), work);
        }
        if (status.is_done()) {
            finish();
        }
        return status;
    }

private:
    enum class section : uint8_t { preamble, content, closed };

    static constexpr bool hash_comments = has_hash_comments<parser_of<Day, S>>;
    static constexpr size_t longest_line = S == storage::fixed ? 10'000 : largest_input;
    static constexpr progress line_too_long = progress::stuck("a line is longer than 10,000 bytes");

    static constexpr uint64_t per_line = price<S>(8, 0);

    // In tens. Blanks between all tokens, short lines and titles take a compiler more for each
    // byte.
    static constexpr uint64_t statements_per_byte = 5;
    static constexpr uint64_t statements_per_line = 8;
    static constexpr uint64_t statements_per_title = 400;
    // A raw byte is passed twice, and by a parser that nobody has tuned.
    static constexpr uint64_t statements_per_raw_byte = 12;
    static constexpr uint64_t statements_per_raw_line = 50;

    /// A parser that is quicker or slower than the scanner's tokens says what a byte costs it.
    [[nodiscard]] constexpr uint64_t per_byte() const {
        if constexpr (requires { parser.per_byte; }) {
            return parser.per_byte;
        } else {
            return work_per_byte;
        }
    }

    constexpr void spend_on_a_line(size_t bytes, work_meter& work) const {
        const uint64_t counted = per_byte();
        const uint64_t uncounted =
            counted < statements_per_byte ? statements_per_byte - counted : 0;
        work.spend(bytes * counted + per_line);
        work.strain(bytes * uncounted +
                    (section_ == section::content ? statements_per_line : statements_per_title));
    }

    constexpr progress read_lines(const encoded_text& text, const char* data, size_t size,
                                  work_meter& work) {
        const bool utf16 = text.is_utf16();
        while (offset_ < size && failure.kind == error_kind::ok) {
            if (!work.has_time()) {
                return progress::paused();
            }
            const size_t start = offset_;
            const size_t limit = size - start < longest_line ? size : start + longest_line;
            if (utf16 && !convert_line(text, limit)) {
                return line_too_long;
            }
            scanner line{utf16 ? converted_.begin() : data + start,
                         utf16 ? converted_.end() : data + limit, ++line_, hash_comments, failure};
            read_line(line);
            if (!utf16) {
                offset_ += line.consumed();
                if (offset_ < limit && data[offset_] == '\n') {
                    ++offset_;
                } else if (!text.skip_line(offset_, limit)) {
                    failure = {}; // it may come from the cut
                    return line_too_long;
                }
            }
            spend_on_a_line(offset_ - start, work);
        }
        return progress::done();
    }

    constexpr progress read_raw_lines(const encoded_text& text, std::string_view bytes,
                                      work_meter& work) {
        while (offset_ < bytes.size() && !failure) {
            if (!work.has_time()) {
                return progress::paused();
            }
            const size_t start = offset_;
            const size_t limit = start + bytes.substr(start, longest_line).size();
            if (!(text.is_utf16() ? convert_line(text, limit) : text.skip_line(offset_, limit))) {
                return line_too_long;
            }
            read_raw_line(text.is_utf16() ? std::string_view{converted_.begin(), converted_.size()}
                                          : bytes.substr(start, offset_ - start));
            work.spend((offset_ - start) * per_byte() + per_line);
            work.strain((offset_ - start) * statements_per_raw_byte + statements_per_raw_line);
        }
        return progress::done();
    }

    constexpr void read_raw_line(std::string_view text) {
        text = text.substr(0, text.find_last_not_of("\r\n") + 1);
        scanner line{text.data(), text.data() + text.size(), ++line_, false, failure};
        line.take_as_raw();
        section_ = section::content;
        parser.read(line);
        if (!line.at_end()) {
            line.fail_expecting("the end of the line");
        }
        content_end_ = line.where();
    }

    [[gnu::cold, gnu::noinline]] constexpr bool convert_line(const encoded_text& text,
                                                             size_t limit) {
        const size_t start = offset_;
        if (!text.skip_line(offset_, limit)) {
            return false;
        }
        converted_.truncate(0);
        text.to_utf8(start, offset_, [this](char byte) { converted_.push_back(byte); });
        return true;
    }

    [[gnu::always_inline]] constexpr void read_line(scanner& line) {
        const char first = line.peek();
        const bool is_content = section_ == section::content && first >= 'a' && first <= 'z';
        if (is_content || (!line.at_end() && !read_decoration(line))) {
            section_ = section::content;
            parser.read(line);
            if (!line.at_end()) {
                line.fail_expecting("the end of the line or a comment");
            }
            content_end_ = line.where();
            line_ = content_end_.line;
        }
    }

    /// True if the line is a title or a code fence, or is refused for following the closing fence.
    [[gnu::noinline]] constexpr bool read_decoration(scanner& line) {
        const char first = line.peek();
        if ((first == '`' && line.accept("```")) || (first == '~' && line.accept("~~~"))) {
            while (line.accept(first)) {
            }
            if (section_ == section::preamble) {
                skip_language(line);
            } else {
                section_ = section::closed;
            }
        } else if (section_ == section::closed) {
            line.fail(message::of("there is more text after the closing code fence"));
        } else if (section_ == section::preamble && first == '-' && line.accept("---")) {
            skip_title(line);
        } else {
            return false;
        }
        if (!line.at_end()) {
            line.fail_expecting("the end of the line after a title or a code fence");
        }
        return true;
    }

    /// One word, such as "text" or "c++", unless the parser would take it for input.
    [[gnu::cold]] constexpr void skip_language(scanner& line) const {
        const std::string_view rest = line.at_end() ? "" : line.rest();
        size_t length = 0;
        while (length < rest.size() && length < 20 && is_name_part(rest[length], length == 0)) {
            ++length;
        }
        error refusal;
        const char* const first = rest.empty() ? "" : &rest.front();
        scanner name{first, first + length, line_, hash_comments, refusal};
        parser_of<Day, S>{}.read(name);
        line.skip(refusal || !name.at_end() ? length : 0);
    }

    static constexpr bool is_name_part(char symbol, bool is_first) {
        return (symbol >= 'a' && symbol <= 'z') || (symbol >= 'A' && symbol <= 'Z') ||
               (!is_first && ((symbol >= '0' && symbol <= '9') || symbol == '+' || symbol == '-'));
    }

    [[gnu::cold]] static constexpr void skip_title(scanner& line) {
        const bool names_a_day = line.read_word() == word("day");
        const std::string_view rest = line.rest().substr(0, 100);
        const size_t dashes = rest.substr(0, rest.find_first_of("\r\n")).find("---");
        if (!names_a_day || dashes == std::string_view::npos) {
            line.fail_expecting("a title such as '--- Day 21: Dirac Dice ---'");
            return;
        }
        line.skip(dashes);
        while (line.accept('-')) {
        }
    }

    constexpr void finish() {
        if (failure) {
            return;
        }
        if (section_ == section::preamble) {
            const auto* const cause =
                line_ == 0 ? "the input is empty"
                           : "the input is empty but for blank lines, comments or a title";
            failure = {error_kind::bad_input, {1, 1}, message::of(cause)};
            return;
        }
        const char* const nothing = "";
        // NOLINTNEXTLINE(misc-const-correctness): only some parsers have a `finish`
        scanner end{nothing, nothing, content_end_.line, hash_comments, failure};
        // One that takes the wrong arguments is an error, and is not passed over.
        if constexpr (requires { parser.finish(end); } || requires { &decltype(parser)::finish; }) {
            parser.finish(end);
        }
        if (failure && failure.where == end.where()) {
            failure.where = content_end_;
        }
    }

    size_t offset_ = 0;
    size_t line_ = 0;
    section section_ = section::preamble;
    place content_end_{};
    list<S, char, 2 * longest_line, 2 * largest_input> converted_;
};

} // namespace aoc21::detail
