#pragma once

// Lua's string patterns. Lua's own matcher cannot be stopped, and a short pattern can keep it busy for years.

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace steelyard::script {

class Pattern {
public:
    struct Capture {
        std::size_t begin = 0;
        std::size_t end = 0;
        /// For `()`.
        bool isPosition = false;
    };

    /// `text` has no `^` in front, and must outlive the pattern. Throws Error if it is malformed.
    /// `mayGoOn` is asked after about every hundred characters compared.
    Pattern(std::string_view text, std::function<bool()> mayGoOn);

    /// Where a match that begins at `start` ends. Throws Cancelled when it may not go on.
    std::optional<std::size_t> matchAt(std::string_view subject, std::size_t start);
    /// Those of the last match.
    [[nodiscard]] const std::vector<Capture>& captures() const { return captures_; }

private:
    enum class Kind { Once, Optional, Most, Fewest, Open, Close, Again, Balanced, Frontier, End };

    struct Step {
        Kind kind = Kind::Once;
        /// One character, `%a` or `[...]`; for Balanced, its two characters.
        std::string_view set;
        std::size_t capture = 0;
    };

    // Each takes what it reads off the front of `text`.
    void readStep(std::string_view& text, std::vector<std::size_t>& open);
    void readParenthesis(std::string_view& text, std::vector<std::size_t>& open);

    std::optional<std::size_t> matchFrom(std::size_t step, std::size_t at);
    std::optional<std::size_t> matchRepeat(std::size_t step, std::size_t at);
    /// For a step that can match in only one way.
    std::optional<std::size_t> pass(const Step& step, std::size_t at);
    std::optional<std::size_t> passBalanced(std::string_view ends, std::size_t at);
    bool fits(const Step& step, std::size_t at);
    void spend(std::size_t comparisons);

    std::vector<Step> steps_;
    std::vector<Capture> captures_;
    std::string_view subject_;
    std::function<bool()> mayGoOn_;
    std::size_t spent_ = 0;
};

} // namespace steelyard::script
