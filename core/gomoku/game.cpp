#include "core/gomoku/game.h"

#include "core/gomoku/notation.h"
#include "core/support/error.h"

#include <cstdlib>

namespace steelyard::gomoku {
namespace {

constexpr int firstOffer = 3;
constexpr int secondOffer = 5;
constexpr int proDistance = 3;

Seat otherSeat(Seat seat) {
    return seat == Seat::First ? Seat::Second : Seat::First;
}

Message seatName(Seat seat) {
    return seat == Seat::First ? Core::tr("first") : Core::tr("second");
}

Message endingOf(const Game& game) {
    if (const auto foul = game.foul()) {
        return Core::tr("White wins: black's %1 is a forbidden %2.").arg(pointText(game.moves().back()), nameOf(*foul));
    }
    if (game.outcome() == Outcome::Draw) {
        return Core::tr("The game is a draw: the board is full.");
    }
    const std::vector<Point>& line = game.winningLine();
    return (game.outcome() == Outcome::Black ? Core::tr("Black wins with %1 in a row, from %2 to %3.")
                                             : Core::tr("White wins with %1 in a row, from %2 to %3."))
        .arg(line.size(), pointText(line.front()), pointText(line.back()));
}

} // namespace

Game::Game(Rules rules, Setup setup) : rules_(std::move(rules)), setup_(std::move(setup)), board_(rules_.size) {
    setUp(Colour::Black, setup_.black);
    setUp(Colour::White, setup_.white);
    std::ranges::for_each(setup_.black, [this](Point point) { endIfWonAt(point); });
    const bool blackHasWon = isOver();
    std::ranges::for_each(setup_.white, [this](Point point) { endIfWonAt(point); });
    if (blackHasWon && outcome() == Outcome::White) {
        throw Error(Core::tr("both colours have a winning line"));
    }
    endIfFull();
}

void Game::setUp(Colour colour, const std::vector<Point>& points) {
    for (const Point point : points) {
        if (const auto reason = whyNotEmpty(point)) {
            throw Error(*reason);
        }
        board_[Board::cellOf(point)] = stoneOf(colour);
    }
}

std::optional<Colour> Game::stoneAt(Point point) const {
    for (const Colour colour : {Colour::Black, Colour::White}) {
        if (board_.at(point) == stoneOf(colour)) {
            return colour;
        }
    }
    return std::nullopt;
}

Colour Game::turn() const {
    return moves_.size() % 2 == 0 ? setup_.turn : opponentOf(setup_.turn);
}

Opening Game::opening() const {
    return setup_.isPlainStart() ? rules_.opening : Opening::Free;
}

int Game::nextChoiceAt() const {
    if (isOver() || (opening() != Opening::Swap && opening() != Opening::Swap2)) {
        return 0;
    }
    if (chosen_.empty()) {
        return firstOffer;
    }
    return chosen_.back() == Choice::PlaceTwo ? secondOffer : 0;
}

int Game::stonesToOffer() const {
    return std::max(nextChoiceAt() - static_cast<int>(moves_.size()), 0);
}

std::vector<Choice> Game::choices() const {
    if (nextChoiceAt() == 0 || stonesToOffer() > 0) {
        return {};
    }
    if (opening() == Opening::Swap2 && chosen_.empty()) {
        return {Choice::TakeBlack, Choice::TakeWhite, Choice::PlaceTwo};
    }
    return {Choice::TakeBlack, Choice::TakeWhite};
}

Seat Game::seatToAct() const {
    if (nextChoiceAt() == 0) {
        return seatOf(turn());
    }
    const Seat offering = chosen_.empty() ? Seat::First : Seat::Second;
    return stonesToOffer() > 0 ? offering : otherSeat(offering);
}

Seat Game::seatOf(Colour colour) const {
    const bool swapped =
        chosen_.size() == 1 ? chosen_[0] == Choice::TakeBlack : chosen_.size() == 2 && chosen_[1] == Choice::TakeWhite;
    return (colour == Colour::Black) != swapped ? Seat::First : Seat::Second;
}

std::optional<Foul> Game::foulAt(Point point) const {
    if (!rules_.renju || board_.at(point) != Stone::None) {
        return std::nullopt;
    }
    Board scratch = board_;
    return gomoku::foulAt(scratch, Board::cellOf(point));
}

std::vector<Point> Game::forbiddenPoints() const {
    std::vector<Point> points = board_.pointsWith(Stone::None);
    std::erase_if(points, [this](Point point) { return !foulAt(point); });
    return points;
}

std::optional<Message> Game::whyNotEmpty(Point point) const {
    if (!board_.contains(point)) {
        return Core::tr("%1 is off the %2 board").arg(pointText(point), sizeText(rules_.size));
    }
    if (const auto colour = stoneAt(point)) {
        return Core::tr("%1 already holds a %2 stone").arg(pointText(point), nameOf(*colour));
    }
    return std::nullopt;
}

std::optional<Message> Game::whyNotUnderPro(Point point) const {
    // A side of even length has two middle lines, and either will do.
    const bool central = std::abs(2 * point.column + 1 - rules_.size.width) <= 1 &&
                         std::abs(2 * point.row + 1 - rules_.size.height) <= 1;
    if (moves_.empty() && !central) {
        return Core::tr("the pro opening starts at the centre, %1, not at %2")
            .arg(pointText(board_.centre()), pointText(point));
    }
    if (moves_.size() == 2 && distanceBetween(point, moves_.front()) < proDistance) {
        return Core::tr(
                   "the pro opening needs black's second stone at least %1 points from the first, and %2 is nearer")
            .arg(proDistance, pointText(point));
    }
    return std::nullopt;
}

std::optional<Message> Game::whyNot(const Action& action) const {
    const std::vector<Choice> open = choices();
    if (const auto* choice = std::get_if<Choice>(&action)) {
        if (std::ranges::find(open, *choice) == open.end()) {
            return Core::tr("that choice is not open now");
        }
        return std::nullopt;
    }
    const Point point = std::get<Point>(action);
    if (isOver()) {
        return Core::tr("%1 comes after the end of the game").arg(pointText(point));
    }
    if (!open.empty()) {
        return Core::tr("the %1 player has to choose a colour first").arg(seatName(seatToAct()));
    }
    if (auto reason = whyNotEmpty(point)) {
        return reason;
    }
    return opening() == Opening::Pro ? whyNotUnderPro(point) : std::nullopt;
}

std::vector<Point> Game::playablePoints() const {
    std::vector<Point> points = board_.pointsWith(Stone::None);
    std::erase_if(points, [this](Point point) { return whyNot(point).has_value(); });
    return points;
}

void Game::endIfWonAt(Point point) {
    if (auto line = winningLineThrough(board_, rules_, point); !line.empty()) {
        ending_ = {.outcome = stoneAt(point) == Colour::Black ? Outcome::Black : Outcome::White,
                   .line = std::move(line)};
    }
}

void Game::endIfFull() {
    const auto stones = std::ssize(setup_.black) + std::ssize(setup_.white) + std::ssize(moves_);
    if (!isOver() && stones == rules_.size.width * rules_.size.height) {
        ending_.outcome = Outcome::Draw;
    }
}

void Game::play(const Action& action) {
    if (const auto reason = whyNot(action)) {
        throw Error(*reason);
    }
    actions_.push_back(action);
    if (const auto* choice = std::get_if<Choice>(&actions_.back())) {
        chosen_.push_back(*choice);
        return;
    }
    const Point point = std::get<Point>(actions_.back());
    const auto foul = turn() == Colour::Black ? foulAt(point) : std::nullopt;
    board_[Board::cellOf(point)] = stoneOf(turn());
    moves_.push_back(point);
    if (foul) {
        ending_ = {.outcome = Outcome::White, .foul = foul};
    } else {
        endIfWonAt(point);
        endIfFull();
    }
}

void Game::passOverChoice() {
    if (!choices().empty()) {
        const Choice keep = chosen_.empty() ? Choice::TakeWhite : Choice::TakeBlack;
        play(whyNot(Choice::PlaceTwo) ? keep : Choice::PlaceTwo);
    }
}

void Game::playMoves(std::span<const Point> moves) {
    for (const Point point : moves) {
        passOverChoice();
        if (const auto reason = whyNot(point)) {
            throw Error(Core::tr("move %1: %2").arg(moves_.size() + 1, *reason));
        }
        play(point);
    }
}

void Game::undo() {
    if (actions_.empty()) {
        return;
    }
    if (std::holds_alternative<Choice>(actions_.back())) {
        chosen_.pop_back();
    } else {
        board_[Board::cellOf(moves_.back())] = Stone::None;
        moves_.pop_back();
    }
    actions_.pop_back();
    ending_ = {};
}

Message nameOf(Colour colour) {
    return colour == Colour::Black ? Core::tr("black") : Core::tr("white");
}

Message nameOf(Foul foul) {
    if (foul == Foul::Overline) {
        return Core::tr("overline");
    }
    return foul == Foul::DoubleThree ? Core::tr("double three") : Core::tr("double four");
}

Message statusOf(const Game& game) {
    if (game.isOver()) {
        return endingOf(game);
    }
    const Message seat = seatName(game.seatToAct());
    if (!game.whyNot(Choice::PlaceTwo)) {
        return Core::tr("The %1 player is to choose a colour, or to place two more stones.").arg(seat);
    }
    if (!game.choices().empty()) {
        return Core::tr("The %1 player is to choose a colour.").arg(seat);
    }
    if (game.stonesToOffer() > 0) {
        return Core::tr("The %1 player is to place a %2 stone of the opening.").arg(seat, nameOf(game.turn()));
    }
    return game.turn() == Colour::Black ? Core::tr("Black is to move.") : Core::tr("White is to move.");
}

} // namespace steelyard::gomoku
