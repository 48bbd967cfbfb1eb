#pragma once

// Other programs. They are started with no shell, from the search path unless their name has a folder.

#include <chrono>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace steelyard {

/// A running program, and all that it starts. None of them outlives this object, or this process however it ends.
class Process {
public:
    using Clock = std::chrono::steady_clock;

    /// Throws Error if it cannot be started.
    explicit Process(const std::vector<std::string>& words);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Never waits. The bytes go out during the reads that follow, and are lost if the program has ended.
    void write(std::string_view bytes);
    /// The next bytes of its standard output; none at the deadline or once hasEnded(). Throws Cancelled when stopped.
    std::string read(Clock::time_point deadline, const std::stop_token& stop = {});

    /// Whether the program has exited, and read() has given all that it wrote.
    [[nodiscard]] bool hasEnded() const;
    /// Once it has ended: its exit status, or the number of the signal that ended it.
    [[nodiscard]] int status() const;
    /// The last line of its standard error so far.
    [[nodiscard]] std::string lastComplaint() const;

private:
    class Running;
    std::unique_ptr<Running> running_;
};

/// Throws Error, saying where it looked, if there is no program of this name.
void requireProgram(const std::string& name);

/// Runs a program to its end, and gives its standard output; nothing if it fails. Throws Error if it cannot be started.
std::optional<std::string> outputOfProgram(const std::vector<std::string>& words);

} // namespace steelyard
