// The table by which CRC-16/ARC takes two bytes at a time.
#include <aoc21/split.hpp>

#include <cstdint>
#include <string_view>

namespace {

struct crc_table {
    std::uint16_t after[65'536]{};
    unsigned filled = 0;

    /// Each link keeps a copy of the table, so few links are best. 8,000 of these steps fit in one.
    static constexpr std::size_t steps_per_link = 8'000;

    constexpr bool step() {
        unsigned crc = 0;
        for (unsigned bit = 0; bit < 16; ++bit) {
            const bool carries = ((crc ^ filled >> bit) & 1U) != 0;
            crc >>= 1U;
            if (carries) {
                crc ^= 0xA001U;
            }
        }
        after[filled++] = static_cast<std::uint16_t>(crc);
        return filled < 65'536;
    }
};

/// `bytes` has an even size.
constexpr unsigned crc16(std::string_view bytes) {
    unsigned crc = 0;
    for (; !bytes.empty(); bytes.remove_prefix(2)) {
        const unsigned low = static_cast<std::uint8_t>(bytes[0]);
        const unsigned high = static_cast<std::uint8_t>(bytes[1]);
        crc = aoc21::finished<crc_table>.after[crc ^ low ^ high << 8U];
    }
    return crc;
}

// The standard's check value. A leading null does not change this CRC.
static_assert(crc16({"\000123456789", 10}) == 0xBB3D);

} // namespace

int main() {
    return crc16({"\000123456789\x3D\xBB", 12}) == 0 ? 0 : 1;
}
