#pragma once

#include <aoc21/shim/record.hpp>
#include <aoc21/text/utf8.hpp>

#include <boost/hana/accessors.hpp>
#include <boost/hana/at.hpp>
#include <boost/hana/concept/struct.hpp>
#include <boost/hana/core/to.hpp>
#include <boost/hana/length.hpp>
#include <boost/hana/string.hpp>

#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace aoc21::detail {

/// Writes texts, integers, answers, ranges and Hana structs, nested in any way.
struct json_writer {
    std::string text;

    /// A struct's fields, without the braces.
    template <class Struct>
    json_writer& members(const Struct& object) {
        constexpr size_t count = decltype(boost::hana::length(fields_of<Struct>))::value;
        [&]<size_t... At>(std::index_sequence<At...>) {
            (this->member(name_of<Struct, At>, getter_of<Struct, At>(object)), ...);
        }(std::make_index_sequence<count>{});
        return *this;
    }

    template <class Value>
    json_writer& member(std::string_view name, const Value& value) {
        separate();
        quote(name);
        text += ": ";
        write(value);
        return *this;
    }

    template <class Sequence>
    json_writer& member(std::string_view name, const if_any<Sequence>& value) {
        return value.empty() ? *this : member(name, static_cast<const Sequence&>(value));
    }

private:
    // Constants, or an unoptimised unit would hold hundreds of functions that look them up.
    template <class Struct>
    static constexpr auto fields_of = boost::hana::accessors<Struct>();
    template <class Struct, size_t At>
    static constexpr const char* name_of =
        boost::hana::to<const char*>(boost::hana::first(boost::hana::at_c<At>(fields_of<Struct>)));
    template <class Struct, size_t At>
    static constexpr auto getter_of = boost::hana::second(boost::hana::at_c<At>(fields_of<Struct>));

    template <class Value>
    void write(const Value& value) {
        if constexpr (boost::hana::Struct<Value>::value) {
            text += '{';
            members(value).text += '}';
        } else if constexpr (std::is_same_v<Value, bool>) {
            text += value ? "true" : "false";
        } else if constexpr (std::is_same_v<Value, answer>) {
            // A string, since many readers keep only 53 bits of a JSON number.
            value == none || value.is_absent() ? void(text += "null") : quote(value.text().view());
        } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
            quote(value);
        } else if constexpr (std::is_same_v<Value, message>) {
            quote(value.view());
        } else if constexpr (std::is_same_v<Value, char>) {
            quote({&value, 1});
        } else if constexpr (requires { value.begin(); }) {
            text += '[';
            for (const auto& item : value) {
                separate();
                write(item);
            }
            text += ']';
        } else {
            text += message::of(value).view();
        }
    }

    void separate() {
        text += text.empty() || text.back() == '[' || text.back() == '{' ? "" : ", ";
    }

    void quote(std::string_view raw) {
        text += '"';
        for_each_character(raw, [&](const utf8_character& next) {
            if (!next.is_valid) {
                text += "\\uFFFD";
            } else if (next.is_control()) {
                text += next.code == '\n' ? "\\n" : next.escaped('u', 4);
            } else {
                text.append(next.code == '"' || next.code == '\\' ? "\\" : "").append(next.bytes);
            }
        });
        text += '"';
    }
};

} // namespace aoc21::detail
