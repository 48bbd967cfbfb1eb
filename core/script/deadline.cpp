#include "core/script/deadline.h"

#include <algorithm>

namespace steelyard::script {

Deadline::Deadline(double seconds, const std::stop_token& other)
    : relay_(other, [this] { source_.request_stop(); }), timer_([this, seconds, finished = finished_.get_future()] {
          // Three years; much more would overflow the clock.
          constexpr double longest = 1e8;
          finished.wait_for(std::chrono::duration<double>(std::min(seconds, longest)));
          source_.request_stop();
      }) {}

} // namespace steelyard::script
