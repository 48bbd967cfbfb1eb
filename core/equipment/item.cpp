#include "core/equipment/item.h"

#include "core/equipment/varint.h"

#include <bit>
#include <utility>

namespace steelyard::equipment {

PackedItem::PackedItem(const Item& item) {
    std::string bytes;
    bytes.reserve(bytes_.size());
    for (const int number : {item.base.index + 1, item.rarity.index + 1, item.level, item.upgrade, item.durability,
                             static_cast<int>(item.affixes.size()), static_cast<int>(item.values.size())}) {
        putVarint(bytes, static_cast<std::uint32_t>(number));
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
    ByteReader reader(usesHeap_ ? *heapBytes() : std::string_view(bytes_.data(), bytes_.size()));
    const auto next = [&] { return static_cast<int>(reader.varint()); };
    Item item{{next() - 1}, {next() - 1}, next(), next(), next()};
    item.affixes.resize(next());
    item.values.resize(next());
    for (ItemAffix& affix : item.affixes) {
        affix = {{next()}, next()};
    }
    for (double& value : item.values) {
        value = reader.value();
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
