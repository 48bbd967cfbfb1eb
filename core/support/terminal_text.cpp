#include "core/support/terminal_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace steelyard {

std::size_t shownWidth(std::string_view text) {
    const std::size_t room = 2 * text.size();
    return room - (fmt::formatted_size("{:<{}}", text, room) - text.size());
}

std::string printable(std::string text) {
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' ' || letter == 0x7F; }, ' ');
    return text;
}

} // namespace steelyard
