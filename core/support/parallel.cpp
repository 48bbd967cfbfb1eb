#include "core/support/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace steelyard {

void forEachIndex(std::size_t count, std::size_t leastEach, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    // Neighbours are taken together, because they tend to share memory.
    const std::size_t atOnce = std::max<std::size_t>(leastEach / 16, 1);
    const auto takeTurns = [&] {
        for (std::size_t first = next.fetch_add(atOnce); first < count; first = next.fetch_add(atOnce)) {
            for (std::size_t index = first; index < std::min(first + atOnce, count); ++index) {
                work(index);
            }
        }
    };
    std::vector<std::future<void>> others;
    for (std::size_t thread = 1; thread < count / leastEach && thread < std::thread::hardware_concurrency(); ++thread) {
        others.push_back(std::async(std::launch::async, takeTurns));
    }
    takeTurns();
    std::ranges::for_each(others, [](std::future<void>& other) { other.get(); });
}

} // namespace steelyard
