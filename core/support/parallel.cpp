#include "core/support/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace steelyard {

void forEachIndex(std::size_t count, std::size_t leastEach, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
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
