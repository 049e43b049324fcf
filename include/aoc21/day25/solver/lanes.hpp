// Many words in one value, on which &, |, ^, +, - and shifts work at once. Processors and constant
// evaluators both pay by the operation, so each gets the widest value that it has. Bits that are
// shifted or carried out of a word may or may not enter its neighbour.
//
//     GCC's evaluator                 32 words of 128 bits, as a vector
//     Clang 19's and 22's on x86-64   48 words of 64 bits, as one _BitInt
//     Clang 19's on Arm               32 words of 64 bits, as a vector
//     any other evaluator              2 words of 64 bits, as one integer
//     run time                         2, 4 or 8 words: an SSE2 or NEON, AVX2 or AVX-512 register
//
// With one word at a time, the solver takes two to four times as long to compile.
#pragma once

#include <aoc21/core/list.hpp>

#include <utility>

namespace aoc21::detail::seafloor {

using two_words [[gnu::vector_size(16)]] = uint64_t;
using four_words [[gnu::vector_size(32)]] = uint64_t;
using eight_words [[gnu::vector_size(64)]] = uint64_t;
using thirty_two_words [[gnu::vector_size(256)]] = uint64_t;
using thirty_two_double_words [[gnu::vector_size(512)]] = uint128;

/// Code names the vector by a template parameter, never by an alias: GCC 16 converts between
/// aliases byte by byte, and GCC 12 not at all.
template <class Vector, class Word = uint64_t,
          class Lanes = std::make_index_sequence<sizeof(Vector) / sizeof(Word)>>
struct vector_lanes;

template <class Vector, class Word, size_t... Lane>
struct vector_lanes<Vector, Word, std::index_sequence<Lane...>> {
    using value = Vector;
    using word = Word;

    static constexpr size_t count = sizeof...(Lane);

    static constexpr Vector of(const Word (&words)[count]) { return Vector{words[Lane]...}; }
    static constexpr Vector repeated(Word each) { return Vector{} + each; }
    static constexpr Word at(const Vector& all, size_t lane) { return indexable(all)[lane]; }

    static constexpr bool any(const Vector& all) {
        const auto& words = indexable(all);
        if constexpr (count > 8) { // wider than a register: an evaluator gains by stopping early
            return ((words[Lane] != 0) || ...);
        } else {
            return (words[Lane] | ...) != 0;
        }
    }

    /// The lanes from `First` on, of two values laid end to end.
    template <size_t First>
    static constexpr Vector window(const Vector& low, const Vector& high) {
        return __builtin_shufflevector(low, high, (First + Lane)...);
    }

private:
#ifdef __clang__ // whose evaluator has no subscript on vectors before version 20
    struct array {
        Word words[count];
        constexpr Word operator[](size_t lane) const { return words[lane]; }
    };
    static constexpr array indexable(const Vector& all) { return __builtin_bit_cast(array, all); }
#else
    static constexpr const Vector& indexable(const Vector& all) { return all; }
#endif
};

/// The same in one integer, the first word lowest.
template <class Integer>
struct integer_lanes {
    using value = Integer;
    using word = uint64_t;

    static constexpr size_t count = sizeof(Integer) / sizeof(word);

    static constexpr Integer of(const word (&words)[count]) {
        Integer all = 0;
        for (size_t lane = 0; lane < count; ++lane) {
            all |= static_cast<Integer>(words[lane]) << 64 * lane;
        }
        return all;
    }
    static constexpr Integer repeated(word each) { return ones * each; }
    static constexpr word at(const Integer& all, size_t lane) {
        return static_cast<word>(all >> 64 * lane);
    }

    // Not a conversion to bool, which Clang 22's new interpreter gets wrong on wide integers.
    static constexpr bool any(const Integer& all) { return all != 0; }

    template <size_t First>
    static constexpr Integer window(const Integer& low, const Integer& high) {
        return low >> 64 * First | high << 64 * (count - First);
    }

private:
    static constexpr Integer ones = ~Integer{0} / ~word{0};
};

/// Asked, not looked up by version, since Apple numbers its Clang differently.
template <class Lanes>
concept evaluates = requires {
    typename std::bool_constant<Lanes::any(Lanes::template window<1>({}, Lanes::repeated(1)))>;
};

#if defined(__GNUC__) && !defined(__clang__)
using constant_lanes = vector_lanes<thirty_two_double_words, uint128>;
#elif __BITINT_MAXWIDTH__ >= 3072
__extension__ using constant_lanes = integer_lanes<unsigned _BitInt(3072)>;
#else
using constant_lanes = std::conditional_t<evaluates<vector_lanes<thirty_two_words>>,
                                          vector_lanes<thirty_two_words>, integer_lanes<uint128>>;
#endif

// Units of one program may be built for different processors. So a type that depends on these
// lanes, and does not have them in its name, is tagged: the linker then keeps its forms apart.
#ifdef __AVX512F__
using processor_lanes = vector_lanes<eight_words>;
#define AOC21_TAGGED_BY_LANES [[gnu::abi_tag("avx512")]]
#elif defined(__AVX2__)
using processor_lanes = vector_lanes<four_words>;
#define AOC21_TAGGED_BY_LANES [[gnu::abi_tag("avx2")]]
#else
using processor_lanes = vector_lanes<two_words>;
#define AOC21_TAGGED_BY_LANES
#endif

template <storage S>
using lanes_for = std::conditional_t<S == storage::fixed, constant_lanes, processor_lanes>;

} // namespace aoc21::detail::seafloor
