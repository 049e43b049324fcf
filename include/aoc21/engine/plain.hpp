// A plain day as the two jobs that the drivers run: one decodes the text, and one calls `solve`.
#pragma once

#include <aoc21/text/reader.hpp>

#include <string_view>
#include <type_traits>

namespace aoc21::detail {

/// UTF-8 with no byte order mark, and a '\n' after each line.
template <storage S>
struct whole_text {
    list<S, char, 1'000'000, 2 * largest_input> bytes;

    constexpr operator std::string_view() const { return {bytes.begin(), bytes.size()}; }
};

template <class Day>
struct plain_solver {
    struct {
        answer answers[2];
    } solution;

    constexpr progress advance(std::string_view text, work_meter& /*work*/) {
        const answers found = Day::solve(text);
        solution = {{found.part1, found.part2}};
        return progress::done();
    }
};

template <plain_day Day, storage S>
struct stages<Day, S> {
    struct parser {
        whole_text<S> puzzle;
    };
    using solver = plain_solver<Day>;
};

/// In place of the `reader`. It goes by blocks and not by lines, so a line may have any length.
template <class Day, storage S>
class decoder {
public:
    parser_of<Day, S> parser{};
    error failure{};

    constexpr progress advance(std::string_view bytes, work_meter& work) {
        const encoded_text text{bytes};
        const size_t size = bytes.size() - text.start();
        if (failure = refusal_of(size); failure) {
            return progress::done();
        }
        const auto decode_block = [&](size_t block) {
            const size_t first = text.start() + block * block_size;
            return decode(text, first, bytes.substr(first, block_size), work);
        };
        return work.in_order(
            mark_, [&] { return work.afford(bytes.size() * price<S>(work_per_byte, 1)); },
            [&] { return work.for_each(mark_, (size - 1) / block_size + 1, 0, decode_block); },
            [&] { end_the_last_line(); });
    }

private:
    static constexpr size_t block_size = 1'000;
    static constexpr uint64_t statements_per_converted_byte = 2; // in tens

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
            work.strain(block.size() * statements_per_converted_byte);
        } else {
            parser.puzzle.bytes.append(block.data(), block.size());
        }
        work.spend(block.size());
        return progress::done();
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

    bookmark mark_;
    bool after_return_ = false;
};

template <class Day, storage S>
using reader_of = std::conditional_t<plain_day<Day>, decoder<Day, S>, reader<Day, S>>;

} // namespace aoc21::detail
