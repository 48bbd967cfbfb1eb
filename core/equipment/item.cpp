#include "core/equipment/item.h"

#include <bit>
#include <cmath>
#include <utility>

namespace steelyard::equipment {
namespace {

void putVarint(std::string& bytes, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) {
        bytes += static_cast<char>(number | 0x80U);
    }
    bytes += static_cast<char>(number);
}

std::uint64_t takeVarint(const char*& at) {
    std::uint64_t number = 0;
    for (unsigned shift = 0;; shift += 7) {
        const auto byte = static_cast<unsigned char>(*at++);
        number |= std::uint64_t{byte & 0x7fU} << shift;
        if (byte < 0x80) {
            return number;
        }
    }
}

// A value's low bits say how it is kept: 0 for a whole number from 0 up, 01 for hundredths of either sign, and
// 11 for the bits of a double, which follow.
void putValue(std::string& bytes, double value) {
    const double size = std::abs(value);
    const double hundredths = std::round(size * 100);
    if (size < 1e15 && value == std::floor(size)) {
        putVarint(bytes, static_cast<std::uint64_t>(value) << 1U);
    } else if (size < 1e13 && hundredths / 100 == size) {
        putVarint(bytes, static_cast<std::uint64_t>(hundredths) << 3U | (value < 0 ? 0b101U : 0b001U));
    } else {
        putVarint(bytes, 0b11);
        putVarint(bytes, std::bit_cast<std::uint64_t>(value));
    }
}

double takeValue(const char*& at) {
    const std::uint64_t bits = takeVarint(at);
    if ((bits & 0b01U) == 0) {
        return static_cast<double>(bits >> 1U);
    }
    if ((bits & 0b10U) == 0) {
        return static_cast<double>(bits >> 3U) / ((bits & 0b100U) == 0 ? 100 : -100);
    }
    return std::bit_cast<double>(takeVarint(at));
}

} // namespace

PackedItem::PackedItem(const Item& item) {
    std::string bytes;
    bytes.reserve(bytes_.size());
    for (const int number : {item.base.index + 1, item.rarity.index + 1, item.level, item.upgrade, item.durability,
                             static_cast<int>(item.affixes.size()), static_cast<int>(item.values.size())}) {
        putVarint(bytes, number);
    }
    for (const ItemAffix& affix : item.affixes) {
        putVarint(bytes, affix.affix.index);
        putVarint(bytes, affix.tier);
    }
    for (const double value : item.values) {
        putValue(bytes, value);
    }
    if (bytes.size() <= bytes_.size()) {
        std::ranges::copy(bytes, bytes_.begin());
    } else {
        keepOnHeap(bytes);
    }
}

PackedItem::PackedItem(const PackedItem& other) : bytes_(other.bytes_) {
    if (other.usesHeap_) {
        keepOnHeap(*other.heapBytes());
    }
}

PackedItem::PackedItem(PackedItem&& other) noexcept
    : bytes_(std::exchange(other.bytes_, {})), usesHeap_(std::exchange(other.usesHeap_, false)) {}

PackedItem& PackedItem::operator=(PackedItem other) noexcept {
    std::swap(bytes_, other.bytes_);
    std::swap(usesHeap_, other.usesHeap_);
    return *this;
}

PackedItem::~PackedItem() {
    if (usesHeap_) {
        delete heapBytes();
    }
}

Item PackedItem::unpacked() const {
    const char* at = usesHeap_ ? heapBytes()->data() : bytes_.data();
    const auto next = [&] { return static_cast<int>(takeVarint(at)); };
    Item item{{next() - 1}, {next() - 1}, next(), next(), next()};
    item.affixes.resize(next());
    item.values.resize(next());
    for (ItemAffix& affix : item.affixes) {
        affix = {{next()}, next()};
    }
    for (double& value : item.values) {
        value = takeValue(at);
    }
    return item;
}

std::string* PackedItem::heapBytes() const {
    std::array<char, sizeof(void*)> address{};
    std::copy_n(bytes_.begin(), address.size(), address.begin());
    return std::bit_cast<std::string*>(address);
}

void PackedItem::keepOnHeap(const std::string& bytes) {
    std::ranges::copy(std::bit_cast<std::array<char, sizeof(void*)>>(new std::string(bytes)), bytes_.begin());
    usesHeap_ = true;
}

} // namespace steelyard::equipment
