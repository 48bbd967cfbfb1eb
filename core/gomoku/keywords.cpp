#include "core/gomoku/keywords.h"

#include "core/gomoku/notation.h"
#include "core/support/error.h"

namespace steelyard::gomoku {
namespace {

/// In the order of Choice.
constexpr std::array<std::string_view, 3> choiceKeywords{"take_black", "take_white", "place_two"};

} // namespace

std::string keywordOf(Colour colour) {
    return colour == Colour::Black ? "black" : "white";
}

std::string keywordOf(Outcome outcome) {
    constexpr std::array keywords{"open", "black", "white", "draw"};
    return keywords[static_cast<int>(outcome)];
}

std::string keywordOf(Foul foul) {
    constexpr std::array keywords{"double_three", "double_four", "overline"};
    return keywords[static_cast<int>(foul)];
}

std::string keywordOf(const Action& action) {
    const auto* point = std::get_if<Point>(&action);
    return point != nullptr ? pointText(*point)
                            : std::string(choiceKeywords[static_cast<int>(std::get<Choice>(action))]);
}

Point parsePoint(std::string_view text) {
    const std::vector<Point> points = parsePoints(text);
    if (points.size() != 1) {
        throw Error(Core::tr("expected one point, such as h8, not '%1'").arg(text.substr(0, 40)));
    }
    return points.front();
}

Action parseAction(std::string_view text) {
    for (std::size_t choice = 0; choice < choiceKeywords.size(); ++choice) {
        if (sameId(text, choiceKeywords[choice])) {
            return static_cast<Choice>(choice);
        }
    }
    return parsePoint(text);
}

} // namespace steelyard::gomoku
