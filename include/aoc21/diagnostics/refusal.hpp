// Stops a compilation with a short error that states the facts and says the cause in words.
//
// An error inside our templates would be printed with their arguments, a whole input among them. So
// they hand out a `stopped_by` in place of their value, and the user's first use of it is the
// error.
#pragma once

#include <aoc21/core/message.hpp>

#include <type_traits>
#include <utility>

#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wunknown-warning-option"
#pragma clang diagnostic ignored "-Wc++26-extensions"
#pragma clang diagnostic ignored "-Wundefined-var-template"
#endif

namespace aoc21 {

/// Outside `detail`, so that an error reaches the text sooner.
template <message Text, class Facts>
struct says;

} // namespace aoc21

namespace aoc21::detail {

// Before C++26, an error can show a computed text only as part of a type.
#ifndef __clang__
/// With both, a conversion to bool is ambiguous: the error of GCC's that starts with the type.
struct not_true {
    operator bool() const;
};

struct not_false {
    operator bool() const;
};

template <message Text>
struct text {
    template <class Facts>
    using with = says<Text, Facts>;
};

template <class Facts, class Text>
using stopped_by = typename Text::template with<Facts>;
#elif __cpp_static_assert >= 202306L
template <message Text>
struct text {
    static_assert(false, Text);
};

template <class Facts, class Text>
struct stopped_by {
    static_assert(sizeof(Text) != 0);

    template <class Anything>
    constexpr operator Anything() const {
        return Anything{true};
    }
};
#else
#if __clang_major__ >= 15
/// Clang prints an array as a text if it is short and ends in a null.
struct words {
    char letters[33];
};

template <words...>
struct pieces;

template <message Text, size_t From = 0, words... Before>
consteval auto spell() {
    constexpr std::string_view most = Text.view().substr(From, sizeof(words) - 1);
    if constexpr (most.empty()) {
        return std::type_identity<pieces<Before...>>{};
    } else {
        constexpr size_t to_last_blank = most.rfind(' ') + 1;
        constexpr bool is_last = From + most.size() == Text.size();
        constexpr size_t length = is_last || to_last_blank == 0 ? most.size() : to_last_blank;
        return []<size_t... At>(std::index_sequence<At...>) {
            return spell<Text, From + length, Before..., words{{Text.text[From + At]..., '\0'}}>();
        }(std::make_index_sequence<length>{});
    }
}
#else
template <char...>
struct letters;

template <message Text>
consteval auto spell() {
    return []<size_t... At>(std::index_sequence<At...>) {
        return std::type_identity<letters<Text.text[At]...>>{};
    }(std::make_index_sequence<Text.size()>{});
}
#endif

template <message Text>
using text = typename decltype(spell<Text>())::type;

template <class Facts, class Text>
struct stopped_by {
    stopped_by(const stopped_by&) = delete;

    template <class Anything>
        requires(!std::is_same_v<Anything, bool>) // that error would not name this type
    operator Anything() const = delete;
};
#endif

template <class Facts, class Text>
extern stopped_by<Facts, Text> stop;

using without_linkage = struct {
}*;

/// Never defined, which with this parameter is an error at the end of the file.
template <class Facts, class Text>
void stop_if_unused(without_linkage);

template <class Facts, message Text>
consteval auto& refusal() {
    static_cast<void>(&stop_if_unused<Facts, text<Text>>);
    return stop<Facts, text<Text>>;
}

} // namespace aoc21::detail

#ifndef __clang__
template <aoc21::message Text, class Facts>
struct aoc21::says : detail::not_true, detail::not_false {
    says(const says&) = delete;

    template <class Anything>
        requires(!std::is_same_v<Anything, bool>)
    operator Anything() const; // GCC would report a deleted one twice
};
#else
#pragma clang diagnostic pop
#endif
