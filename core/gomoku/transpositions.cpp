#include "core/gomoku/transpositions.h"

#include <bit>
#include <cmath>

namespace steelyard::gomoku {
namespace {

std::size_t tableEntriesFor(const Limits& limits, std::size_t emptyPoints) {
    double entries = std::min(1e12, std::pow(3.0, static_cast<double>(emptyPoints)));
    if (limits.nodes) {
        entries = std::min(entries, static_cast<double>(*limits.nodes));
    }
    if (limits.time) {
        entries = std::min(entries, 2500.0 * static_cast<double>(limits.time->count()));
    }
    if (limits.depth) {
        entries = std::min(entries, 16 * std::pow(4.0, *limits.depth));
    }
    return static_cast<std::size_t>(std::max(entries, 1.0));
}

} // namespace

void Transpositions::prepare(const Limits& limits, std::size_t emptyPoints) {
    const std::size_t most = std::bit_floor(std::max<std::size_t>(limits.tableBytes / sizeof(Bucket), 1));
    const std::size_t wanted = std::min(std::bit_ceil(tableEntriesFor(limits, emptyPoints) / bucketSize + 1), most);
    if (buckets_.size() < wanted || buckets_.size() > most) {
        forget();
        buckets_.resize(wanted);
    }
    ++age_;
}

} // namespace steelyard::gomoku
