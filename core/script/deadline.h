#pragma once

#include <functional>
#include <future>
#include <stop_token>
#include <thread>

namespace steelyard::script {

/// A stop token that stops after some time, or as soon as another does.
class Deadline {
public:
    Deadline(double seconds, const std::stop_token& other);
    ~Deadline() { finished_.set_value(); }
    Deadline(const Deadline&) = delete;
    Deadline& operator=(const Deadline&) = delete;

    [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::stop_callback<std::function<void()>> relay_;
    /// Not the thread's own stop token: with MinGW's g++ 12, a wait that one ends now and then hangs.
    std::promise<void> finished_;
    std::jthread timer_;
};

} // namespace steelyard::script
