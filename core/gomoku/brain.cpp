#include "core/gomoku/brain.h"

#include "core/gomoku/engine.h"
#include "core/gomoku/notation.h"
#include "core/support/error.h"
#include "core/support/numbers.h"

#include <fmt/format.h>

namespace steelyard::gomoku {
namespace {

constexpr std::int64_t usualTurnMs = 5000;
/// A move gets this fraction of the time left in the match.
constexpr std::int64_t movesToPlanFor = 15;
/// Kept back from each turn for the pipe and the scheduler, on top of a tenth of it.
constexpr std::int64_t spareMs = 10;

constexpr std::size_t mostTableBytes = std::size_t{256} << 20U;

constexpr std::int64_t exactBit = 1;
constexpr std::int64_t renjuBit = 4;
constexpr std::int64_t caroBit = 8;

std::pair<std::string, std::string_view> splitOffWord(std::string_view line) {
    const std::size_t end = std::min(line.find_first_of(" \t"), line.size());
    return {lowered(line.substr(0, end)), trimmed(line.substr(end))};
}

std::vector<int> numbersIn(std::string_view text, std::size_t count) {
    const auto numbers = parseCoordinates(text);
    if (!numbers || numbers->size() != count) {
        throw Error(Core::tr("'%1' should hold whole numbers, %2 in all").arg(text, count));
    }
    return *numbers;
}

/// Rows are not turned over, since the rules are the same either way up.
Point protocolPoint(std::string_view text) {
    const std::vector<int> numbers = numbersIn(text, 2);
    return {numbers[0], numbers[1]};
}

std::string protocolText(Point point) {
    return fmt::format("{},{}", point.column, point.row);
}

void requireEmpty(const Board& board, Point point) {
    if (board.at(point) != Stone::None) {
        throw Error(Core::tr("%1 is taken or off the board").arg(protocolText(point)));
    }
}

/// It may quote what was sent, and a manager would take a carriage return in that for the end of the answer.
std::string refusal(std::string_view word, const Message& cause) {
    std::string line = fmt::format("{} {}", word, cause.str());
    std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' '; }, ' ');
    return line;
}

} // namespace

std::optional<std::string> Brain::answer(std::string_view line) {
    line = trimmed(line);
    if (line.empty()) {
        return std::nullopt;
    }
    const auto [command, arguments] = splitOffWord(line);
    if (command == "end") {
        ended_ = true;
        return std::nullopt;
    }
    try {
        const auto start = std::chrono::steady_clock::now();
        auto reply = listing_ ? continueListing(line) : obey(command, arguments);
        // A manager need not tell the time left before every move.
        if (reply) {
            const auto spent = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
            spentMs_ += spent.count();
        }
        return reply;
    } catch (const Error& error) {
        return refusal("ERROR", error.message());
    }
}

std::optional<std::string> Brain::obey(const std::string& command, std::string_view arguments) {
    if (command == "about") {
        return fmt::format(R"(name="Steelyard", version="{}")", version_);
    }
    if (command == "info") {
        takeInfo(arguments);
        return std::nullopt;
    }
    if (command == "board" || command == "swap2board") {
        listing_ = Listing{.swap2 = command != "board"};
        return std::nullopt;
    }
    if (command == "begin") {
        return moveIn(stones_);
    }
    if (command == "turn") {
        Stones stones = stones_;
        stones.other.push_back(protocolPoint(arguments));
        return moveIn(std::move(stones));
    }
    if (command == "start" || command == "rectstart") {
        start(arguments, command == "start" ? 1 : 2);
    } else if (command == "restart") {
        beginGame(rules().size);
    } else if (command == "takeback") {
        takeBack(protocolPoint(arguments));
    } else {
        return refusal("UNKNOWN", Core::tr("there is no command '%1'").arg(command));
    }
    return "OK";
}

std::optional<std::string> Brain::continueListing(std::string_view line) {
    if (!sameId(line, "done")) {
        listing_->lines.emplace_back(line);
        return std::nullopt;
    }
    const Listing listing = std::move(*listing_);
    listing_.reset();
    return listing.swap2 ? answerSwap2(listing.lines) : answerBoard(listing.lines);
}

void Brain::start(std::string_view arguments, std::size_t sides) {
    const std::vector<int> numbers = numbersIn(arguments, sides);
    beginGame(Board({numbers.front(), numbers.back()}).size());
}

void Brain::beginGame(BoardSize size) {
    // The time that was left of the last game says nothing of this one.
    if (size_) {
        info_.erase("time_left");
    }
    size_ = size;
    stones_ = {};
    spentMs_ = 0;
}

void Brain::takeInfo(std::string_view arguments) {
    // INFO is never answered, so what cannot be used is passed over.
    const auto [key, value] = splitOffWord(arguments);
    if (const auto number = parseNumber(value)) {
        info_[key] = static_cast<std::int64_t>(std::clamp(*number, 0.0, 1e12));
        spentMs_ = key == "time_left" ? 0 : spentMs_;
    }
}

std::optional<std::int64_t> Brain::info(std::string_view key) const {
    const auto found = info_.find(key);
    return found == info_.end() ? std::nullopt : std::optional(found->second);
}

void Brain::takeBack(Point point) {
    if (std::erase(stones_.own, point) + std::erase(stones_.other, point) == 0) {
        throw Error(Core::tr("there is no stone at %1").arg(protocolText(point)));
    }
}

Rules Brain::rules() const {
    if (!size_) {
        throw Error(Core::tr("START must come first"));
    }
    const std::int64_t bits = info("rule").value_or(0);
    const bool renju = (bits & renjuBit) != 0;
    return {.size = *size_, .exact = (bits & exactBit) != 0, .renju = renju, .caro = !renju && (bits & caroBit) != 0};
}

std::optional<std::int64_t> Brain::timeLeft() const {
    const auto match = info("timeout_match");
    const auto told = info("time_left") ? info("time_left") : match;
    return match != 0 && told ? std::optional(*told - spentMs_) : std::nullopt;
}

Limits Brain::limits() const {
    std::int64_t turnMs = info("timeout_turn").value_or(usualTurnMs);
    if (const auto left = timeLeft()) {
        turnMs = std::min(turnMs, *left / movesToPlanFor);
    }
    Limits limits{.time = std::chrono::milliseconds(std::max<std::int64_t>(turnMs - turnMs / 10 - spareMs, 1)),
                  .tableBytes = mostTableBytes};
    // For all but the turn's time, 0 means no limit.
    if (const auto memory = info("max_memory"); memory > 0) {
        limits.tableBytes = std::min(limits.tableBytes, static_cast<std::size_t>(*memory / 4));
    }
    if (const auto nodes = info("max_node"); nodes > 0) {
        limits.nodes = nodes;
    }
    return limits;
}

std::string Brain::moveIn(Stones stones) {
    const Rules current = rules();
    const Colour colour = stones.own.size() < stones.other.size() ? Colour::White : Colour::Black;
    Board board(current.size);
    for (const Colour owner : {colour, opponentOf(colour)}) {
        for (const Point point : owner == colour ? stones.own : stones.other) {
            requireEmpty(board, point);
            board[Board::cellOf(point)] = stoneOf(owner);
        }
    }
    stones.own.push_back(thinker_.think(current, board, colour, board.pointsWith(Stone::None), limits()).move);
    stones_ = std::move(stones);
    return protocolText(stones_.own.back());
}

std::string Brain::answerBoard(const std::vector<std::string>& lines) {
    Stones stones;
    for (const std::string& line : lines) {
        const std::vector<int> fields = numbersIn(line, 3);
        if (fields[2] != 1 && fields[2] != 2) {
            throw Error(Core::tr("'%1' must end in 1 for an own stone or 2 for the opponent's").arg(line));
        }
        (fields[2] == 1 ? stones.own : stones.other).push_back({fields[0], fields[1]});
    }
    return moveIn(std::move(stones));
}

std::string Brain::answerSwap2(const std::vector<std::string>& lines) {
    if (!lines.empty() && lines.size() != 3 && lines.size() != 5) {
        throw Error(Core::tr("SWAP2BOARD takes 0, 3 or 5 stones, not %1").arg(lines.size()));
    }
    Rules swap2 = rules();
    swap2.opening = Opening::Swap2;
    Game game(swap2);
    for (const std::string& line : lines) {
        const Point point = protocolPoint(line);
        requireEmpty(game.board(), point);
        game.playMoves({&point, 1});
    }

    // The answer may take two searches: one to choose, and one to move.
    Limits half = limits();
    *half.time /= 2;
    Engine engine(half);
    const Seat seat = game.seatToAct();
    while (!game.isOver() && game.seatToAct() == seat) {
        game.play(engine.act(game, {}));
    }

    // If the opponent has yet to choose and takes black, the manager sends the whole position again.
    const Colour own = opponentOf(game.turn());
    stones_ = {game.board().pointsWith(stoneOf(own)), game.board().pointsWith(stoneOf(game.turn()))};
    std::string placed;
    for (const Point point : std::span(game.moves()).subspan(lines.size())) {
        placed.append(placed.empty() ? "" : " ").append(protocolText(point));
    }
    return placed.empty() ? "SWAP" : placed;
}

} // namespace steelyard::gomoku
