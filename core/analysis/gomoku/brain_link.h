#pragma once

#include "core/analysis/process/process.h"
#include "core/gomoku/player.h"

namespace steelyard::gomoku {

/// The manager's end of the Gomocup (Piskvork) protocol: commands go to a program, and answers come back in time.
class BrainLink {
public:
    /// Throws Forfeit if the program cannot be started.
    explicit BrainLink(const std::vector<std::string>& command);
    BrainLink(const BrainLink&) = delete;
    BrainLink& operator=(const BrainLink&) = delete;
    /// A program that has answered all that it was asked gets END, and a moment to act on it.
    ~BrainLink();

    /// For a line that gets no answer.
    void tell(const std::string& line);
    /// The first line that comes back and is no remark. Given `isAnswer`, it passes over the lines that fail that too.
    /// Throws Forfeit at an ERROR, or if the program ends or is late; and Cancelled when stopped.
    std::string ask(const std::string& lines, std::chrono::milliseconds patience, const std::stop_token& stop,
                    bool (*isAnswer)(std::string_view line) = nullptr);
    /// For the last answer, which the asker cannot use.
    [[nodiscard]] Forfeit objection(std::string_view answer) const;

private:
    /// Nothing once the time is up or the program has ended.
    std::optional<std::string> nextLine(Process::Clock::time_point deadline, const std::stop_token& stop);
    [[nodiscard]] Forfeit silence(std::chrono::milliseconds patience, const std::string& stray) const;

    std::optional<Process> process_;
    std::string unread_;
    /// The first word of what was last asked.
    std::string asked_;
    bool answered_ = false;
};

} // namespace steelyard::gomoku
