#include "core/script/deadline.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>

namespace steelyard::script {

Deadline::Deadline(double seconds, const std::stop_token& other)
    : relay_(other, [this] { source_.request_stop(); }), timer_([this, seconds](const std::stop_token& finished) {
          // Three years; much more would overflow the clock.
          constexpr double longest = 1e8;
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any().wait_for(
              lock, finished, std::chrono::duration<double>(std::min(seconds, longest)), [] { return false; });
          source_.request_stop();
      }) {}

} // namespace steelyard::script
