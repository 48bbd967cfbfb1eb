#include "core/analysis/gomoku/brain_link.h"

#include "core/document/encoding.h"

#include <utility>

namespace steelyard::gomoku {
namespace {

/// The protocol lets a manager cut a long line short.
constexpr std::size_t longestLine = 4096;
constexpr std::chrono::milliseconds timeToEnd{500};

bool beginsWith(std::string_view line, std::string_view word) {
    return sameId(line.substr(0, word.size()), word);
}

/// Short, on one line, and valid UTF-8, whatever the program wrote.
std::string quotable(std::string_view bytes) {
    constexpr std::size_t longest = 120;
    std::string text = decodeText(bytes.substr(0, longest), Encoding::Utf8).text;
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, '?');
    return bytes.size() > longest ? text + "..." : text;
}

} // namespace

BrainLink::BrainLink(const std::vector<std::string>& command) {
    try {
        process_.emplace(command);
    } catch (const Error& error) {
        throw Forfeit(Forfeit::Cause::Died, Core::tr("it did not start: %1").arg(error.message()));
    }
}

BrainLink::~BrainLink() {
    if (answered_) {
        tell("END");
        const auto deadline = Process::Clock::now() + timeToEnd;
        while (!process_->read(deadline).empty()) {
        }
    }
}

void BrainLink::tell(const std::string& line) {
    process_->write(line + "\r\n");
}

std::string BrainLink::ask(const std::string& lines, std::chrono::milliseconds patience, const std::stop_token& stop,
                           bool (*isAnswer)(std::string_view)) {
    asked_ = lines.substr(0, lines.find_first_of(" \r"));
    answered_ = false;
    tell(lines);
    const auto deadline = Process::Clock::now() + patience;
    std::string stray;
    while (const auto next = nextLine(deadline, stop)) {
        const std::string_view line = trimmed(*next);
        if (beginsWith(line, "ERROR")) {
            throw objection(line);
        }
        if (beginsWith(line, "SUGGEST ")) {
            tell("PLAY" + std::string(line.substr(line.find(' '))));
        } else if (!line.empty() && !beginsWith(line, "MESSAGE") && !beginsWith(line, "DEBUG")) {
            if (isAnswer == nullptr || isAnswer(line) || beginsWith(line, "UNKNOWN")) {
                answered_ = true;
                return std::string(line);
            }
            stray = quotable(line);
        }
    }
    throw silence(patience, stray);
}

std::optional<std::string> BrainLink::nextLine(Process::Clock::time_point deadline, const std::stop_token& stop) {
    std::size_t end = 0;
    while ((end = unread_.find_first_of("\r\n")) == std::string::npos) {
        unread_.resize(std::min(unread_.size(), longestLine));
        const std::string more = process_->read(deadline, stop);
        if (more.empty()) {
            return std::nullopt;
        }
        unread_ += more;
    }
    std::string line = unread_.substr(0, end);
    unread_.erase(0, end + 1);
    return line;
}

Forfeit BrainLink::objection(std::string_view answer) const {
    if (beginsWith(answer, "ERROR") || beginsWith(answer, "UNKNOWN")) {
        return {Forfeit::Cause::Refusal, Core::tr("it refused %1 with '%2'").arg(asked_, quotable(answer))};
    }
    return {Forfeit::Cause::Chatter, Core::tr("it printed '%1', which is no answer to %2, and no MESSAGE or DEBUG line")
                                         .arg(quotable(answer), asked_)};
}

Forfeit BrainLink::silence(std::chrono::milliseconds patience, const std::string& stray) const {
    if (!process_->hasEnded()) {
        return {Forfeit::Cause::Time, (stray.empty() ? Core::tr("it did not answer %1 within %2 ms")
                                                     : Core::tr("it did not answer %1 within %2 ms, but printed '%3'"))
                                          .arg(asked_, patience.count(), stray)};
    }
    const std::string complaint = quotable(process_->lastComplaint());
    return {Forfeit::Cause::Died,
            (complaint.empty() ? Core::tr("it exited with status %1 before it answered %2")
                               : Core::tr("it exited with status %1 before it answered %2, saying '%3'"))
                .arg(process_->status(), asked_, complaint)};
}

} // namespace steelyard::gomoku
