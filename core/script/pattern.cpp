#include "core/script/pattern.h"

#include "core/support/error.h"

#include <algorithm>

namespace steelyard::script {
namespace {

constexpr std::size_t mostCaptures = 32;
constexpr std::size_t mostSteps = 10'000;
/// Each takes a level of recursion.
constexpr std::ptrdiff_t mostRepeats = 200;

/// Whether a character matches `%name`, in ASCII whatever the locale.
bool isInClass(unsigned char letter, unsigned char name) {
    const auto within = [letter](char low, char high) { return letter >= low && letter <= high; };
    const bool opposite = name >= 'A' && name <= 'Z';
    const bool alphabetic = within('a', 'z') || within('A', 'Z');
    const bool digit = within('0', '9');
    switch (opposite ? name - 'A' + 'a' : name) {
    case 'a':
        return alphabetic != opposite;
    case 'c':
        return (letter < ' ' || letter == 0x7F) != opposite;
    case 'd':
        return digit != opposite;
    case 'g':
        return within('!', '~') != opposite;
    case 'l':
        return within('a', 'z') != opposite;
    case 'p':
        return (within('!', '~') && !alphabetic && !digit) != opposite;
    case 's':
        return (letter == ' ' || within('\t', '\r')) != opposite;
    case 'u':
        return within('A', 'Z') != opposite;
    case 'w':
        return (alphabetic || digit) != opposite;
    case 'x':
        return (digit || within('a', 'f') || within('A', 'F')) != opposite;
    case 'z':
        // Lua 5.1's spelling of NUL, which 5.4 still takes.
        return (letter == 0) != opposite;
    default:
        return letter == name;
    }
}

bool isInSet(unsigned char letter, std::string_view set) {
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(set[at]); };
    if (set.size() == 1) {
        return set[0] == '.' || byte(0) == letter;
    }
    if (set[0] == '%') {
        return isInClass(letter, byte(1));
    }
    const bool opposite = set[1] == '^';
    const std::size_t end = set.size() - 1;
    bool found = false;
    for (std::size_t at = opposite ? 2 : 1; at < end && !found; ++at) {
        if (set[at] == '%') {
            found = isInClass(letter, byte(++at));
        } else if (set[at + 1] == '-' && at + 2 < end) {
            found = letter >= byte(at) && letter <= byte(at + 2);
            at += 2;
        } else {
            found = letter == byte(at);
        }
    }
    return found != opposite;
}

std::string_view takeFront(std::string_view& text, std::size_t size) {
    if (size > text.size()) {
        throw Error(Core::tr("the pattern ends in the middle of '%1'").arg(text.substr(0, 40)));
    }
    const std::string_view front = text.substr(0, size);
    text.remove_prefix(size);
    return front;
}

std::string_view takeSet(std::string_view& text) {
    if (!text.starts_with('[')) {
        return takeFront(text, text.starts_with('%') ? 2 : 1);
    }
    // A set is never empty, so it may begin with `]`.
    std::size_t at = text.starts_with("[^") ? 2 : 1;
    do {
        at += at < text.size() && text[at] == '%' ? 2 : 1;
    } while (at < text.size() && text[at] != ']');
    return takeFront(text, at + 1);
}

} // namespace

Pattern::Pattern(std::string_view text, std::function<bool()> mayGoOn) : mayGoOn_(std::move(mayGoOn)) {
    std::vector<std::size_t> open;
    steps_.reserve(std::min(text.size(), mostSteps));
    while (!text.empty() && steps_.size() < mostSteps) {
        readStep(text, open);
    }
    const auto repeats = [](const Step& step) { return step.kind >= Kind::Optional && step.kind <= Kind::Fewest; };
    if (!text.empty() || captures_.size() > mostCaptures || std::ranges::count_if(steps_, repeats) > mostRepeats) {
        throw Error(Core::tr("the pattern is too complex"));
    }
    if (!open.empty()) {
        throw Error(Core::tr("the pattern has a '(' that is not closed"));
    }
}

void Pattern::readParenthesis(std::string_view& text, std::vector<std::size_t>& open) {
    if (text.starts_with('(')) {
        open.push_back(captures_.size());
        captures_.push_back({.isPosition = text.starts_with("()")});
        steps_.push_back({.kind = Kind::Open, .capture = open.back()});
    } else if (open.empty()) {
        throw Error(Core::tr("the pattern has a ')' that closes nothing"));
    } else {
        steps_.push_back({.kind = Kind::Close, .capture = open.back()});
        open.pop_back();
    }
    text.remove_prefix(1);
}

void Pattern::readStep(std::string_view& text, std::vector<std::size_t>& open) {
    if (text.starts_with('(') || text.starts_with(')')) {
        readParenthesis(text, open);
    } else if (text == "$") {
        steps_.push_back({Kind::End, takeFront(text, 1)});
    } else if (text.starts_with("%b")) {
        steps_.push_back({Kind::Balanced, takeFront(text, 4).substr(2)});
    } else if (text.starts_with("%f")) {
        if (!text.starts_with("%f[")) {
            throw Error(Core::tr("the pattern needs a '[' after '%f'"));
        }
        text.remove_prefix(2);
        steps_.push_back({Kind::Frontier, takeSet(text)});
    } else if (text.size() > 1 && text[0] == '%' && isInClass(text[1], 'd')) {
        const std::string_view written = takeFront(text, 2);
        const auto capture = static_cast<std::size_t>(written[1] - '1');
        if (capture >= captures_.size() || std::ranges::count(open, capture) > 0) {
            throw Error(Core::tr("the pattern has no finished capture for '%1'").arg(written));
        }
        steps_.push_back({.kind = Kind::Again, .capture = capture});
    } else {
        const std::string_view set = takeSet(text);
        const char mark = text.empty() ? '\0' : text[0];
        if (mark == '+') {
            steps_.push_back({Kind::Once, set});
        }
        const Kind other = mark == '?' ? Kind::Optional : mark == '-' ? Kind::Fewest : Kind::Once;
        steps_.push_back({mark == '*' || mark == '+' ? Kind::Most : other, set});
        text.remove_prefix(steps_.back().kind == Kind::Once ? 0 : 1);
    }
}

std::optional<std::size_t> Pattern::matchAt(std::string_view subject, std::size_t start) {
    subject_ = subject;
    return matchFrom(0, start);
}

void Pattern::spend(std::size_t comparisons) {
    constexpr std::size_t perAsking = 100;
    for (spent_ += comparisons; spent_ >= perAsking; spent_ -= perAsking) {
        if (!mayGoOn_()) {
            throw Cancelled();
        }
    }
}

bool Pattern::fits(const Step& step, std::size_t at) {
    spend(step.set.size());
    return at < subject_.size() && isInSet(subject_[at], step.set);
}

std::optional<std::size_t> Pattern::matchFrom(std::size_t step, std::size_t at) {
    for (;; ++step) {
        spend(1);
        if (step == steps_.size()) {
            return at;
        }
        if (const Kind kind = steps_[step].kind; kind >= Kind::Optional && kind <= Kind::Fewest) {
            return matchRepeat(step, at);
        }
        const auto next = pass(steps_[step], at);
        if (!next) {
            return std::nullopt;
        }
        at = *next;
    }
}

std::optional<std::size_t> Pattern::matchRepeat(std::size_t step, std::size_t at) {
    const Step& repeat = steps_[step];
    const bool greedy = repeat.kind != Kind::Fewest;
    std::size_t reach = at;
    while (greedy && (repeat.kind == Kind::Most || reach == at) && fits(repeat, reach)) {
        ++reach;
    }
    for (;; reach = greedy ? reach - 1 : reach + 1) {
        const auto end = matchFrom(step + 1, reach);
        if (end || (greedy ? reach == at : !fits(repeat, reach))) {
            return end;
        }
    }
}

std::optional<std::size_t> Pattern::pass(const Step& step, std::size_t at) {
    const auto onlyIf = [](bool holds, std::size_t end) { return holds ? std::optional(end) : std::nullopt; };
    switch (step.kind) {
    case Kind::Open:
        return captures_[step.capture].begin = at;
    case Kind::Close:
        return captures_[step.capture].end = at;
    case Kind::Again: {
        const auto& [begin, end, isPosition] = captures_[step.capture];
        spend(isPosition ? 0 : end - begin);
        return onlyIf(!isPosition && subject_.substr(at).starts_with(subject_.substr(begin, end - begin)),
                      at + end - begin);
    }
    case Kind::Balanced:
        return passBalanced(step.set, at);
    case Kind::Frontier:
        return onlyIf(!isInSet(at > 0 ? subject_[at - 1] : '\0', step.set) &&
                          isInSet(at < subject_.size() ? subject_[at] : '\0', step.set),
                      at);
    case Kind::End:
        return onlyIf(at == subject_.size(), at);
    default:
        return onlyIf(fits(step, at), at + 1);
    }
}

std::optional<std::size_t> Pattern::passBalanced(std::string_view ends, std::size_t at) {
    if (!subject_.substr(at).starts_with(ends[0])) {
        return std::nullopt;
    }
    for (std::size_t depth = 1; ++at < subject_.size();) {
        spend(1);
        if (subject_[at] != ends[1]) {
            depth += subject_[at] == ends[0] ? 1 : 0;
        } else if (--depth == 0) {
            return at + 1;
        }
    }
    return std::nullopt;
}

} // namespace steelyard::script
