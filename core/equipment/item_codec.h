#pragma once

#include "core/equipment/item.h"

#include <unordered_map>

namespace steelyard::equipment {

/// Turns items into bytes for saves and the wire, and back. It names records by their `code` and keeps values as
/// they are, so the bytes outlast changes to the content. Threads may share one; the content must outlive it.
class ItemCodec {
public:
    /// Of what it writes. docs/item-codes.md has the layout.
    static constexpr unsigned version = 1;

    explicit ItemCodec(const Content& content);

    /// Throws Error for an item that could not be read back: one with a negative level, say, or a value too few.
    [[nodiscard]] std::string encode(const Item& item) const;
    /// Throws Error, with the reason, unless the bytes are one whole item whose records the content has.
    [[nodiscard]] Item decode(std::string_view bytes) const;
    /// The same for the first of several items in a row, which it takes off the bytes.
    Item decodeFirst(std::string_view& bytes) const;

private:
    const Content& content_;
    std::unordered_map<std::uint32_t, Ref<Base>> bases_;
    std::unordered_map<std::uint32_t, Ref<Rarity>> rarities_;
    std::unordered_map<std::uint32_t, ItemAffix> tiers_;
    // By the place of the record.
    std::vector<std::uint32_t> baseCodes_;
    std::vector<std::uint32_t> rarityCodes_;
    std::vector<std::vector<std::uint32_t>> tierCodes_;
};

/// A sentence for each way in which an item that was made earlier is beyond what the content now allows.
std::vector<Message> legacyNotes(const Content& content, const Item& item);

} // namespace steelyard::equipment
