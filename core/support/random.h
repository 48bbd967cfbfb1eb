#pragma once

#include <pcg_random.hpp>

#include <cstdint>

namespace steelyard {

/// Random numbers that are the same on every machine. Give each run, block or event a stream of its own.
class Random {
public:
    Random(std::uint64_t seed, std::uint64_t stream, std::uint64_t substream = 0)
        : engine_(pcg_extras::pcg128_t{mix(mix(mix(seed) ^ stream) ^ substream)} << 64U |
                  pcg_extras::pcg128_t{mix(mix(mix(~substream) ^ stream) ^ seed)}) {}

    std::uint64_t next() { return engine_(); }
    /// From 0 up to, but not including, 1.
    double uniform() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    /// From 0 to `bound` - 1, without bias.
    std::uint64_t below(std::uint64_t bound) { return engine_(bound); }

private:
    /// SplitMix64's finaliser, so that neighbouring seeds and streams start far apart.
    static constexpr std::uint64_t mix(std::uint64_t bits) {
        bits += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    pcg64_fast engine_;
};

} // namespace steelyard
