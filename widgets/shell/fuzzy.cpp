#include "widgets/shell/fuzzy.h"

#include <QRegularExpression>

namespace steelyard::widgets {
namespace {

bool startsWord(QStringView text, qsizetype at) {
    return at == 0 || at == text.size() || !text[at - 1].isLetterOrNumber() || !text[at].isLetterOrNumber();
}

std::optional<int> unbrokenScore(QStringView word, QStringView text) {
    std::optional<int> best;
    for (qsizetype at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
        const bool starts = startsWord(text, at);
        const int score =
            400 + (starts ? 300 : 0) + (starts && startsWord(text, at + word.size()) ? 150 : 0) + (at == 0 ? 100 : 0);
        best = std::max(best.value_or(0), score);
    }
    return best;
}

/// With `byInitials`, a letter that does not carry on from the last must start a word.
std::optional<int> scatteredScore(QStringView word, QStringView text, bool byInitials) {
    int score = byInitials ? 350 : 150;
    qsizetype next = 0;
    for (const QChar letter : word) {
        qsizetype at = text.indexOf(letter, next);
        while (byInitials && at > next && !startsWord(text, at)) {
            at = text.indexOf(letter, at + 1);
        }
        if (at < 0) {
            return {};
        }
        score -= at > next ? 15 : 0;
        next = at + 1;
    }
    return score;
}

} // namespace

FuzzyQuery::FuzzyQuery(const QString& typed)
    : words_(typed.toCaseFolded().split(QRegularExpression("[\\s\\x{3000}]"), Qt::SkipEmptyParts)) {}

std::optional<int> FuzzyQuery::score(QStringView text) const {
    int total = words_.isEmpty() ? 0 : -static_cast<int>(std::min<qsizetype>(text.size(), 99));
    for (const QString& word : words_) {
        const auto loose = scatteredScore(word, text, false);
        if (!loose) {
            return {};
        }
        const auto unbroken = unbrokenScore(word, text);
        total += unbroken ? *unbroken : scatteredScore(word, text, true).value_or(*loose);
    }
    return total;
}

} // namespace steelyard::widgets
