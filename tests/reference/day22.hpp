#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <sstream>
#include <string>

namespace reference {

__extension__ using wide = __int128;

/// Low x, high x, low y and so on, with both ends included.
using box = std::array<std::int64_t, 6>;

inline std::optional<box> intersection(box left, const box& right) {
    for (std::size_t low = 0; low < 6; low += 2) {
        left[low] = std::max(left[low], right[low]);
        left[low + 1] = std::min(left[low + 1], right[low + 1]);
        if (left[low] > left[low + 1]) {
            return std::nullopt;
        }
    }
    return left;
}

/// The cubes left on within `reach` of the origin, by a map of signed boxes.
inline wide lit_cubes(std::string text, std::int64_t reach) {
    std::ranges::replace_if(
        text,
        [](char symbol) { return std::string_view{"xyz=.,"}.find(symbol) != std::string::npos; },
        ' ');
    std::istringstream words{text};
    std::map<box, int> signs;
    box next{};
    for (std::string action;
         words >> action >> next[0] >> next[1] >> next[2] >> next[3] >> next[4] >> next[5];) {
        const auto step = intersection(next, {-reach, reach, -reach, reach, -reach, reach});
        if (!step) {
            continue;
        }
        std::map<box, int> changes{{*step, action == "on" ? 1 : 0}};
        for (const auto& [old, sign] : signs) {
            if (const auto both = intersection(old, *step)) {
                changes[*both] -= sign;
            }
        }
        for (const auto& [changed, sign] : changes) {
            signs[changed] += sign;
            if (signs[changed] == 0) {
                signs.erase(changed);
            }
        }
    }
    wide lit = 0;
    for (const auto& [cubes, sign] : signs) {
        lit += wide{sign} * (cubes[1] - cubes[0] + 1) * (cubes[3] - cubes[2] + 1) *
               (cubes[5] - cubes[4] + 1);
    }
    return lit;
}

} // namespace reference
