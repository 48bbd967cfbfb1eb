#pragma once

#include <functional>
#include <stop_token>
#include <thread>

namespace steelyard::script {

/// A stop token that stops after some time, or as soon as another does.
class Deadline {
public:
    Deadline(double seconds, const std::stop_token& other);

    [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::stop_callback<std::function<void()>> relay_;
    std::jthread timer_;
};

} // namespace steelyard::script
