#pragma once

#include <cstddef>
#include <functional>

namespace steelyard {

/// Calls `work` once for each index below `count`, on several threads if each would get at least `leastEach` of them.
/// What a call throws comes out when all threads have ended.
void forEachIndex(std::size_t count, std::size_t leastEach, const std::function<void(std::size_t)>& work);

} // namespace steelyard
