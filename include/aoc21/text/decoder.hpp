#pragma once

#include <aoc21/text/reader.hpp>

#include <string_view>

namespace aoc21::detail {

/// UTF-8 with no byte order mark, and a '\n' after each line.
template <storage S>
struct whole_text {
    list<S, char, 1'000'000, 2 * largest_input> bytes;

    constexpr operator std::string_view() const { return {bytes.begin(), bytes.size()}; }
};

/// The job that reads for a plain day. A step is a block and not a line, so a line may have any
/// length.
template <class Day, storage S>
class decoder {
public:
    parser_of<Day, S> parser{};
    error failure{};

    constexpr progress step(std::string_view bytes, work_meter& work) {
        const encoded_text text{bytes};
        if (blocks_ == 0) {
            if (failure = refusal_of(bytes.size() - text.start()); failure) {
                return progress::done();
            }
            work.expect(bytes.size() * per_converted_byte);
        }
        if (const size_t first = text.start() + blocks_++ * block_size; first < bytes.size()) {
            return decode(text, first, bytes.substr(first, block_size), work);
        }
        end_the_last_line();
        return progress::done();
    }

private:
    static constexpr size_t block_size = 1'000;
    static constexpr uint64_t per_converted_byte = price<S>(work_per_byte, 1);

    static constexpr error refusal_of(size_t size) {
        if (size == 0) {
            return {error_kind::bad_input, {1, 1}, message::of("the input is empty")};
        }
        return size > largest_input ? input_too_large() : error{};
    }

    /// A loop, since `find` costs a compiler a call for each byte.
    static constexpr bool has_a_return(const char* bytes, size_t size) {
        size_t at = 0;
        for (; at < size && bytes[at] != '\r'; ++at) {
        }
        return at < size;
    }

    constexpr progress decode(const encoded_text& text, size_t first, std::string_view block,
                              work_meter& work) {
        if (parser.puzzle.bytes.room() < 2 * block_size) {
            return progress::stuck("the text has more than 998,000 bytes");
        }
        if (text.is_utf16() || after_return_ || has_a_return(block.data(), block.size())) {
            text.to_utf8(first, first + block.size(), [this](char byte) { put(byte); });
            work.spend(block.size() * per_converted_byte);
        } else {
            parser.puzzle.bytes.append(block.data(), block.size());
            work.spend(block.size());
        }
        return progress::more();
    }

    constexpr void put(char byte) {
        if (byte != '\n' || !after_return_) {
            parser.puzzle.bytes.push_back(byte == '\r' ? '\n' : byte);
        }
        after_return_ = byte == '\r';
    }

    constexpr void end_the_last_line() {
        if (parser.puzzle.bytes.back() != '\n') {
            parser.puzzle.bytes.push_back('\n');
        }
    }

    size_t blocks_ = 0;
    bool after_return_ = false;
};

} // namespace aoc21::detail
