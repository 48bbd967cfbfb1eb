#include "core/support/message.h"

#include "core/support/numbers.h"

#include <fmt/format.h>

namespace steelyard {

Message::Message(double number) : text_(exactText(number)) {}

bool Message::operator==(const Message& other) const {
    return str() == other.str();
}

std::string Message::str(const Translator& translate) const {
    if (key_ == nullptr) {
        return text_;
    }
    const std::string pattern = translate ? translate(key_) : key_;
    std::string words;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto slot = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && slot < arguments_.size()) {
            words += arguments_[slot].str(translate);
            ++at;
        } else {
            words += pattern[at];
        }
    }
    return words;
}

Message Core::tr(const char* key) {
    Message message;
    message.key_ = key;
    return message;
}

Message listOf(const std::vector<std::string>& items, std::size_t most) {
    if (items.size() <= most) {
        return fmt::to_string(fmt::join(items, ", "));
    }
    const auto shown = fmt::to_string(fmt::join(items.begin(), items.begin() + most, ", "));
    return Core::tr("%1 and %2 more").arg(shown, items.size() - most);
}

} // namespace steelyard
