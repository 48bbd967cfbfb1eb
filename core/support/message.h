#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace steelyard {

/// Words for a person, kept as a key and its arguments so that a program can translate them when it shows them.
class Message {
public:
    using Translator = std::function<std::string(const char* key)>;

    Message() = default;
    /// Users' own text, which is never translated.
    Message(std::string text) : text_(std::move(text)) {}
    Message(std::string_view text) : text_(text) {}
    Message(const char* text) : text_(text) {}
    Message(double number);
    template <std::integral Whole>
    Message(Whole number) : text_(std::to_string(number)) {}

    /// Fills %1 to %9.
    template <class... Arguments>
    [[nodiscard]] Message arg(Arguments&&... arguments) && {
        (arguments_.emplace_back(std::forward<Arguments>(arguments)), ...);
        return std::move(*this);
    }

    bool operator==(const Message& other) const;
    [[nodiscard]] bool empty() const { return key_ == nullptr && text_.empty(); }
    /// The words, in English unless a translator is given.
    [[nodiscard]] std::string str(const Translator& translate = {}) const;

private:
    friend struct Core;

    const char* key_ = nullptr;
    std::string text_;
    std::vector<Message> arguments_;
};

/// `Core::tr("%1 is not a number").arg(text)` is the form that lupdate finds.
struct Core {
    static Message tr(const char* key);
};

/// "a, b, c", cut short after `most` with a count of the rest.
Message listOf(const std::vector<std::string>& items, std::size_t most = 8);

} // namespace steelyard
