#pragma once

#include "core/gomoku/thinker.h"

#include <string>
#include <string_view>

namespace steelyard::gomoku {

/// The engine's end of the Gomocup (Piskvork) protocol, in which points are `x,y`, counted from 0.
class Brain {
public:
    /// `version` is what ABOUT tells.
    explicit Brain(std::string version) : version_(std::move(version)) {}

    /// Takes one line from the manager, and gives the line to send back, if any. A bad line changes nothing.
    std::optional<std::string> answer(std::string_view line);
    /// Whether END has come.
    [[nodiscard]] bool hasEnded() const { return ended_; }

private:
    /// The protocol tells stones apart by owner. Their colours follow from their numbers.
    struct Stones {
        std::vector<Point> own;
        std::vector<Point> other;
    };

    /// A command whose lines run on until DONE.
    struct Listing {
        bool swap2 = false;
        std::vector<std::string> lines;
    };

    std::optional<std::string> obey(const std::string& command, std::string_view arguments);
    std::optional<std::string> continueListing(std::string_view line);
    void start(std::string_view arguments, std::size_t sides);
    void beginGame(BoardSize size);
    void takeInfo(std::string_view arguments);
    void takeBack(Point point);
    std::string answerBoard(const std::vector<std::string>& lines);
    std::string answerSwap2(const std::vector<std::string>& lines);
    /// Makes `stones` the position, and moves in it.
    std::string moveIn(Stones stones);
    /// Throws Error before START.
    [[nodiscard]] Rules rules() const;
    /// In milliseconds; nothing if the match has no limit.
    [[nodiscard]] std::optional<std::int64_t> timeLeft() const;
    [[nodiscard]] Limits limits() const;
    [[nodiscard]] std::optional<std::int64_t> info(std::string_view key) const;

    std::string version_;
    std::optional<BoardSize> size_;
    IdMap<std::int64_t> info_;
    /// Since the manager last told the time left, or else since the game began.
    std::int64_t spentMs_ = 0;
    Stones stones_;
    std::optional<Listing> listing_;
    Thinker thinker_;
    bool ended_ = false;
};

} // namespace steelyard::gomoku
