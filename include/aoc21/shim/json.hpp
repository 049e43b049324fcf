#pragma once

#include <aoc21/shim/record.hpp>
#include <aoc21/shim/utf8.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace aoc21::detail {

inline std::string json(std::string_view text) {
    std::string quoted = "\"";
    for_each_character(text, [&](const utf8_character& next) {
        if (!next.is_valid) {
            quoted += "\\uFFFD";
        } else if (next.is_control()) {
            quoted += next.code == '\n' ? "\\n" : next.escaped('u', 4);
        } else {
            quoted.append(next.code == '"' || next.code == '\\' ? "\\" : "").append(next.bytes);
        }
    });
    return quoted + '"';
}

/// A string, since many readers keep only 53 bits of a JSON number.
inline std::string json(const answer& part) {
    return part.is_number() ? json(part.text().view()) : "null";
}

inline std::string json(const check_report& report) {
    return R"({"check": )" + json(report.name) + R"(, "reason": )" + json(report.reason) + '}';
}

inline std::string json(const record& day);

template <class Item>
std::string json(const std::vector<Item>& items, std::string_view separator = ", ") {
    std::string list = "[";
    for (const Item& item : items) {
        list.append(list.size() == 1 ? "" : separator).append(json(item));
    }
    return list + ']';
}

inline std::string json(const record& day) {
    std::string object = R"({"day": )" + std::to_string(day.day);
    const auto field = [&](std::string_view name, const auto& value) {
        object.append(", \"").append(name).append("\": ").append(json(value));
    };
    const auto optional_field = [&](std::string_view name, const auto& value) {
        if (!value.empty()) {
            field(name, value);
        }
    };
    field("title", day.title);
    field("input", day.input);
    field("evaluated", day.evaluated());
    optional_field("reason", day.reason);
    field("answers", day.answers);
    field("checks", day.checks);
    optional_field("deferred_checks", day.deferred_checks);
    optional_field("checks_not_run", day.checks_not_run);
    optional_field("explanation", day.explanation);
    return object + '}';
}

inline std::string json_report(const std::vector<record>& days) {
    return R"({"days": )" + json(days, ",\n          ") + "}\n";
}

} // namespace aoc21::detail
