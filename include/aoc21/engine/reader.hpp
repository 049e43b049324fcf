#pragma once

#include <aoc21/core/day.hpp>
#include <aoc21/engine/encoding.hpp>

#include <string_view>

namespace aoc21::detail {

inline constexpr size_t largest_input = size_t{128} << 20U;
inline constexpr uint64_t work_per_byte = 3;

constexpr error input_too_large() {
    return {error_kind::limit, {}, message::of("the input is larger than the limit of 128 MiB")};
}

/// The job that turns bytes into a puzzle. It deals with all that days have in common (encodings,
/// line ends, blank lines, comments, titles, code fences) and shows the parser the rest.
template <class Day, storage S>
class reader {
public:
    parser_of<Day, S> parser{};
    error failure{};

    /// Done when the puzzle is read or `failure` is set.
    constexpr progress advance(std::string_view bytes, work_meter& work) {
        const encoded_text text{bytes};
        const size_t size = bytes.size();
        if (size > largest_input) {
            failure = input_too_large();
            return progress::done();
        }
        if (line_ == 0) {
            offset_ = text.start();
            if (!work.affords(size * work_per_byte)) {
                return progress::paused();
            }
        }
        while (offset_ < size && failure.kind == error_kind::ok) {
            if (!work.has_time()) {
                return progress::paused();
            }
            const size_t start = offset_;
            const size_t limit = size - start < longest_line ? size : start + longest_line;
            ++line_;
            if (!(text.is_utf16() ? read_utf16(text, limit) : read_utf8(text, bytes, limit))) {
                return progress::stuck("a line is longer than 10,000 bytes");
            }
            work.spend((offset_ - start) * work_per_byte);
            work.strain(4);
        }
        finish();
        return progress::done();
    }

private:
    enum class section : uint8_t { preamble, content, closed };

    static constexpr bool hash_comments = parser_of<Day, S>::hash_starts_comment;
    static constexpr size_t longest_line = S == storage::fixed ? 10'000 : largest_input;

    constexpr bool read_utf8(const encoded_text& text, std::string_view bytes, size_t limit) {
        const char* const data = bytes.data();
        offset_ += read_line(data + offset_, data + limit);
        if (offset_ < limit && data[offset_] == '\n') {
            ++offset_;
            return true;
        }
        return text.skip_line(offset_, limit);
    }

    constexpr bool read_utf16(const encoded_text& text, size_t limit) {
        const size_t start = offset_;
        if (!text.skip_line(offset_, limit)) {
            return false;
        }
        converted_.truncate(0);
        text.to_utf8(start, offset_, [this](char byte) { converted_.push_back(byte); });
        read_line(converted_.begin(), converted_.end());
        return true;
    }

    /// Returns how many bytes were consumed.
    constexpr size_t read_line(const char* first, const char* last) {
        scanner line{first, last, line_, hash_comments, failure};
        if (!line.at_end() && !read_decoration(line)) {
            section_ = section::content;
            parser.read(line);
            if (!line.at_end()) {
                line.fail_expecting("the end of the line or a comment");
            }
            content_end_ = line.where();
        }
        return static_cast<size_t>(line.rest().data() - first);
    }

    /// True if the line is a title or a code fence, or is refused for following the closing fence.
    constexpr bool read_decoration(scanner& line) {
        const char first = line.peek();
        if ((first == '`' && line.accept("```")) || (first == '~' && line.accept("~~~"))) {
            while (line.accept(first)) {
            }
            if (section_ != section::preamble) {
                section_ = section::closed;
                if (!line.at_end()) {
                    line.fail_expecting("the end of the line after the closing code fence");
                }
            }
            return true;
        }
        if (section_ == section::closed) {
            line.fail(message::of("there is more text after the closing code fence"));
            return true;
        }
        if (section_ == section::preamble && first == '-' && line.accept("---")) {
            if (line.read_word() != word("day")) {
                line.fail_expecting("a title such as '--- Day 21: Dirac Dice ---'");
            }
            return true;
        }
        return false;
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
        scanner end{nothing, nothing, content_end_.line, hash_comments, failure};
        parser.finish(end);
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
