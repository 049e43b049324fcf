#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>

namespace reference {

inline std::string moved_herd(const std::string& floor, char herd) {
    const std::size_t stride = floor.find('\n') + 1;
    std::string next = floor;
    for (std::size_t at = 0; at < floor.size(); ++at) {
        if (floor[at] == herd) {
            const std::size_t east = floor[at + 1] == '\n' ? at + 2 - stride : at + 1;
            const std::size_t ahead = herd == '>' ? east : (at + stride) % floor.size();
            if (floor[ahead] == '.') {
                std::swap(next[at], next[ahead]);
            }
        }
    }
    return next;
}

/// Nothing if a floor comes back before the herds settle.
inline std::optional<std::uint64_t> first_still_step(std::string floor) {
    for (std::set<std::string> seen; seen.insert(floor).second;) {
        const std::string next = moved_herd(moved_herd(floor, '>'), 'v');
        if (next == floor) {
            return seen.size();
        }
        floor = next;
    }
    return std::nullopt;
}

} // namespace reference
