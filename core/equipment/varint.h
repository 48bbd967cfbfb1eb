#pragma once

// Numbers as few bytes. Saved items are made of these, so they never change.

#include <cstdint>
#include <exception>
#include <string>
#include <string_view>

namespace steelyard::equipment {

/// Seven bits a byte, the lowest first; the top bit says that more follow.
void putVarint(std::string& bytes, std::uint64_t number);
/// So many bytes, the lowest first.
void putFixed(std::string& bytes, std::uint64_t number, int size);
/// A rolled value, exactly: two bytes hold a whole number up to 8,191, or three digits with a sign and two decimals.
void putValue(std::string& bytes, double value);

/// The bytes end within a number.
struct OutOfBytes : std::exception {};
/// They are no number that could have been written.
struct BadNumber : std::exception {};

/// Takes numbers off the front of some bytes, which must outlive it. Its functions throw one of the two above.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::uint64_t varint();
    /// A varint that fits.
    int smallVarint();
    std::uint64_t fixed(int size);
    double value();
    [[nodiscard]] std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
};

} // namespace steelyard::equipment
