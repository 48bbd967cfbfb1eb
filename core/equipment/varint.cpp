#include "core/equipment/varint.h"

#include <array>
#include <bit>
#include <cmath>
#include <limits>

namespace steelyard::equipment {
namespace {

// A value starts with a varint whose low bits say how it is kept:
//   ...0     a whole number from 0 up
//   ..sdd1   digits with the sign s, and dd decimals from 0 to 2
//   ..s111   the number of decimals, and the digits follow; or 0, and the eight bytes of a double follow
constexpr std::uint64_t longForm = 3;
constexpr std::array powersOfTen{1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12};

} // namespace

void putVarint(std::string& bytes, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) {
        bytes += static_cast<char>(number | 0x80U);
    }
    bytes += static_cast<char>(number);
}

void putFixed(std::string& bytes, std::uint64_t number, int size) {
    for (int byte = 0; byte < size; ++byte, number >>= 8U) {
        bytes += static_cast<char>(number);
    }
}

void putValue(std::string& bytes, double value) {
    const double size = std::abs(value);
    const std::uint64_t sign = value < 0 ? 0b1000 : 0;
    for (std::uint64_t decimals = 0; decimals < powersOfTen.size() && size * powersOfTen[decimals] < 0x1p53;
         ++decimals) {
        const auto digits = static_cast<std::uint64_t>(std::round(size * powersOfTen[decimals]));
        if (static_cast<double>(digits) / powersOfTen[decimals] != size) {
            continue;
        }
        if (decimals == 0 && sign == 0) {
            putVarint(bytes, digits << 1U);
        } else if (decimals < longForm) {
            putVarint(bytes, digits << 4U | sign | decimals << 1U | 1U);
        } else {
            putVarint(bytes, decimals << 4U | sign | longForm << 1U | 1U);
            putVarint(bytes, digits);
        }
        return;
    }
    putVarint(bytes, longForm << 1U | 1U);
    putFixed(bytes, std::bit_cast<std::uint64_t>(value), sizeof(value));
}

std::uint64_t ByteReader::varint() {
    std::uint64_t number = 0;
    // Nothing that is written takes more than nine bytes.
    for (unsigned shift = 0; shift < 63; shift += 7) {
        const std::uint64_t byte = fixed(1);
        number |= (byte & 0x7fU) << shift;
        if (byte < 0x80) {
            return number;
        }
    }
    throw BadNumber();
}

int ByteReader::smallVarint() {
    const std::uint64_t number = varint();
    if (number > std::numeric_limits<int>::max()) {
        throw BadNumber();
    }
    return static_cast<int>(number);
}

std::uint64_t ByteReader::fixed(int size) {
    if (std::ssize(rest_) < size) {
        throw OutOfBytes();
    }
    std::uint64_t number = 0;
    for (int byte = size; byte-- > 0;) {
        number = number << 8U | static_cast<unsigned char>(rest_[byte]);
    }
    rest_.remove_prefix(size);
    return number;
}

double ByteReader::value() {
    const std::uint64_t head = varint();
    if ((head & 1U) == 0) {
        return static_cast<double>(head >> 1U);
    }
    std::uint64_t decimals = head >> 1U & longForm;
    std::uint64_t digits = head >> 4U;
    if (decimals == longForm) {
        decimals = digits;
        if (decimals == 0) {
            return std::bit_cast<double>(fixed(sizeof(double)));
        }
        if (decimals >= powersOfTen.size()) {
            throw BadNumber();
        }
        digits = varint();
    }
    const double size = static_cast<double>(digits) / powersOfTen[decimals];
    return (head & 0b1000U) == 0 ? size : -size;
}

} // namespace steelyard::equipment
