// The table by which CRC-16/ARC takes two bytes at a time.
#include <aoc21/table.hpp>

#include <cstdint>
#include <string_view>

namespace {

constexpr std::uint16_t crc_of_two_bytes(std::size_t bits) {
    unsigned crc = 0;
    for (unsigned bit = 0; bit < 16; ++bit) {
        const bool carries = ((crc ^ bits >> bit) & 1U) != 0;
        crc >>= 1U;
        if (carries) {
            crc ^= 0xA001U;
        }
    }
    return static_cast<std::uint16_t>(crc);
}

constexpr auto& crcs = aoc21::table<65'536, crc_of_two_bytes>;

/// `bytes` has an even size.
constexpr unsigned crc16(std::string_view bytes) {
    unsigned crc = 0;
    for (; !bytes.empty(); bytes.remove_prefix(2)) {
        const unsigned low = static_cast<std::uint8_t>(bytes[0]);
        const unsigned high = static_cast<std::uint8_t>(bytes[1]);
        crc = crcs[crc ^ low ^ high << 8U];
    }
    return crc;
}

// The standard's check value. A leading null does not change this CRC.
static_assert(crc16({"\000123456789", 10}) == 0xBB3D);

} // namespace

int main() {
    return crc16({"\000123456789\x3D\xBB", 12}) == 0 ? 0 : 1;
}
