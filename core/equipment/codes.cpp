#include "core/equipment/codes.h"

#include "core/support/ids.h"

namespace steelyard::equipment {

std::uint32_t defaultCode(const Path& path) {
    const std::uint64_t hash = stableHash(path.str());
    return static_cast<std::uint32_t>(hash ^ (hash >> 32U));
}

} // namespace steelyard::equipment
