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
template <class Day, storage S, bool CopiesLines = false>
class reader {
public:
    parser_of<Day, S> parser{};
    error failure{};

    /// A step is a line. Done when the puzzle is read or `failure` is set.
    constexpr progress step(std::string_view bytes, work_meter& work) {
        if (offset_ >= size_ || failure.kind != error_kind::ok) {
            return has_begun_ ? finish() : begin(bytes, work);
        }
        const size_t start = offset_;
        const size_t limit = size_ - start < longest_line ? size_ : start + longest_line;
        if (!(converts_ ? read_converted_line(limit, work) : read_line_in_place(limit, work))) {
            return progress::stuck("a line is longer than 10,000 bytes");
        }
        work.spend((offset_ - start) * per_byte() + per_line);
        return progress::more();
    }

private:
    enum class section : uint8_t { preamble, content, closed };
    enum class comments : bool { skipped, shown };

    static constexpr bool raw_lines = wants_raw_lines<parser_of<Day, S>>;
    static constexpr bool hash_comments = has_hash_comments<parser_of<Day, S>>;
    static constexpr size_t longest_line = S == storage::fixed ? 10'000 : largest_input;

    static constexpr uint64_t per_line = price<S>(7, 0);
    static constexpr uint64_t per_trial = 60;

    /// A parser that is quicker or slower than the scanner's tokens says what a byte costs it.
    [[nodiscard]] constexpr uint64_t per_byte() const {
        if constexpr (requires { parser.per_byte; }) {
            return parser.per_byte;
        } else {
            return work_per_byte;
        }
    }

    constexpr progress begin(std::string_view bytes, work_meter& work) {
        if (bytes.size() > largest_input) {
            failure = input_too_large();
            return progress::done();
        }
        has_begun_ = true;
        text_ = encoded_text{bytes};
        data_ = bytes.data();
        size_ = bytes.size();
        offset_ = text_.start();
        converts_ = CopiesLines || text_.is_utf16();
        work.expect(size_ * (S == storage::fixed ? work_per_byte : per_byte()));
        return progress::more();
    }

    // These two move `offset_` past the line. They say false if it does not end before `limit`.
    constexpr bool read_line_in_place(size_t limit, work_meter& work) {
        const size_t start = offset_;
        if constexpr (raw_lines) {
            if (!text_.skip_line(offset_, limit)) {
                return false;
            }
            read_raw_line({data_ + start, offset_ - start});
        } else {
            // The parser finds the line's end on its way, so the bytes are passed only once.
            scanner line{data_ + start, data_ + limit, ++line_, hash_comments, failure};
            read_line(line, work);
            offset_ += line.consumed();
            if (offset_ < limit && data_[offset_] == '\n') {
                ++offset_;
            } else if (!text_.skip_line(offset_, limit)) {
                failure = {}; // it may come from the cut
                return false;
            }
        }
        return true;
    }

    [[gnu::cold, gnu::noinline]] constexpr bool read_converted_line(size_t limit,
                                                                    work_meter& work) {
        const size_t start = offset_;
        if (!text_.skip_line(offset_, limit)) {
            return false;
        }
        converted_.truncate(0);
        text_.to_utf8(start, offset_, [this](char byte) { converted_.push_back(byte); });
        if constexpr (raw_lines) {
            read_raw_line({converted_.begin(), converted_.size()});
        } else {
            scanner line{converted_.begin(), converted_.end(), ++line_, hash_comments, failure};
            read_line(line, work);
        }
        return true;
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

    [[gnu::always_inline]] constexpr void read_line(scanner& line, work_meter& work) {
        settle_semicolons(line);
        const char first = line.peek();
        const bool is_content = section_ == section::content && first >= 'a' && first <= 'z';
        if (is_content || (!line.at_end() && !read_decoration(line, work))) {
            section_ = section::content;
            parser.read(line);
            if (line.peek() != '\n') {
                accept_only_a_comment(line, work);
            }
            content_end_ = line.where();
            line_ = content_end_.line;
        } else if (first == '/' || first == ';') {
            refuse_if_it_is_input(line, work);
        }
    }

    static constexpr void settle_semicolons(scanner& line) {
        if constexpr (has_no_semicolons<parser_of<Day, S>>) {
            line.take_any_semicolon_for_a_comment();
        }
    }

    /// A ';' also parts the cells of a spreadsheet, and statements that share a line. So it starts
    /// no comment if the parser would take what follows it, or the next few, for input.
    [[gnu::noinline]] constexpr void accept_only_a_comment(scanner& line, work_meter& work) const {
        constexpr int most_trials = 4;
        if (!line.at_end()) {
            line.fail_expecting("the end of the line or a comment");
        } else if (line.peek() == '/') {
            refuse_if_it_is_input(line, work);
        } else if (line.peek() == ';') {
            std::string_view rest = scanner{line}.read_rest();
            for (int trial = 0; trial < most_trials && !rest.empty(); ++trial) {
                while (rest.starts_with(';')) {
                    rest.remove_prefix(1);
                }
                const std::string_view piece = rest.substr(0, rest.find(';'));
                if (is_input(piece, comments::skipped)) {
                    line.fail(message::of("more input follows this ';', which would hide it as a "
                                          "comment: start a new line, or write a comment with //"));
                }
                rest.remove_prefix(piece.size());
                work.spend(per_trial);
            }
        }
    }

    /// A format may use the signs that start a comment or a fence, as a grid's rows do.
    [[gnu::noinline]] static constexpr void refuse_if_it_is_input(scanner& line, work_meter& work) {
        if (is_input(scanner{line}.read_rest(), comments::shown)) {
            line.fail(message::of("this would be skipped, but could be input: remove it, or give "
                                  "the parser raw_lines"));
        }
        work.spend(per_trial);
    }

    /// Whether a new parser would take it for a whole line of content.
    [[gnu::noinline]] static constexpr bool is_input(std::string_view text, comments its_own) {
        error refusal;
        scanner line{text.data(), text.data() + text.size(), 1, hash_comments, refusal};
        if (its_own == comments::shown) {
            line.take_as_raw();
        }
        if (line.at_end()) {
            return false;
        }
        parser_of<Day, S>{}.read(line);
        return !line.failed() && line.at_end();
    }

    /// True if the line is a title or a code fence, or is refused for following the closing fence.
    [[gnu::noinline]] constexpr bool read_decoration(scanner& line, work_meter& work) {
        const char first = line.peek();
        if (first == '~' && line.rest().starts_with("~~~")) {
            refuse_if_it_is_input(line, work); // after a failure, the line is empty
        }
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
    [[gnu::cold]] static constexpr void skip_language(scanner& line) {
        const std::string_view rest = line.at_end() ? "" : line.rest();
        size_t length = 0;
        while (length < rest.size() && length < 20 && is_name_part(rest[length], length == 0)) {
            ++length;
        }
        line.skip(is_input(rest.substr(0, length), comments::skipped) ? 0 : length);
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

    constexpr progress finish() {
        if (failure) {
            return progress::done();
        }
        if (section_ == section::preamble) {
            const auto* const cause =
                line_ == 0 ? "the input is empty"
                           : "the input is empty but for blank lines, comments or a title";
            failure = {error_kind::bad_input, {1, 1}, message::of(cause)};
            return progress::done();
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
        return progress::done();
    }

    bool has_begun_ = false;
    encoded_text text_{""};
    const char* data_ = nullptr; // the text's, since a call costs a compiler as much as a token
    size_t size_ = 0;
    bool converts_ = false;

    size_t offset_ = 0;
    size_t line_ = 0;
    section section_ = section::preamble;
    place content_end_{};
    list<S, char, 2 * longest_line, 2 * largest_input> converted_;
};

} // namespace aoc21::detail
