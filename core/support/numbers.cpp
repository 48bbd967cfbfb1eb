#include "core/support/numbers.h"

#include "core/support/ids.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace steelyard {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

std::string withoutTrailingZeros(std::string digits) {
    if (digits.find('.') != std::string::npos) {
        digits.erase(digits.find_last_not_of('0') + 1);
        digits.erase(digits.find_last_not_of('.') + 1);
    }
    return digits;
}

} // namespace

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    std::string digits;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool partsDigits =
            text[at] == '_' && at > 0 && at + 1 < text.size() && isDigit(text[at - 1]) && isDigit(text[at + 1]);
        if (!partsDigits) {
            digits += text[at];
        }
    }
    double number = 0;
    const char* last = digits.data() + digits.size();
    const auto [end, fault] = std::from_chars(digits.data(), last, number);
    if (fault != std::errc{} || end != last || !std::isfinite(number)) {
        return std::nullopt;
    }
    return number;
}

std::optional<double> parseShare(std::string_view text) {
    text = trimmed(text);
    if (!text.ends_with('%')) {
        return parseNumber(text);
    }
    const auto percent = parseNumber(text.substr(0, text.size() - 1));
    // Moving the decimal point avoids the rounding of a division.
    return percent ? parseNumber(fmt::format("{}e-2", *percent)).value_or(*percent / 100) : percent;
}

std::optional<bool> parseFlag(std::string_view text) {
    const std::string word = lowered(trimmed(text));
    const bool yes = word == "true" || word == "yes" || word == "on";
    return yes || word == "false" || word == "no" || word == "off" ? std::optional(yes) : std::nullopt;
}

std::string exactText(double number) {
    return fmt::to_string(number == 0 ? 0.0 : number);
}

std::string roundedText(double number) {
    const double size = std::abs(number);
    if (size == 0) {
        return "0";
    }
    if (std::isinf(size)) {
        return number < 0 ? "-\u221E" : "\u221E";
    }
    if (std::isnan(size) || size < 1e-5 || size >= 1e16) {
        return fmt::format("{:.4g}", number);
    }
    const int decimals = std::max(0, 5 - static_cast<int>(std::floor(std::log10(size))));
    std::string digits = withoutTrailingZeros(fmt::format("{:.{}f}", size, decimals));
    for (auto at = std::min(digits.find('.'), digits.size()); at > 3; at -= 3) {
        digits.insert(at - 3, 1, ',');
    }
    return number < 0 ? "-" + digits : digits;
}

std::string percentText(double chance) {
    const double percent = chance * 100;
    const double belowCertain = std::abs(100 - percent);
    if (percent == 0 || belowCertain < 1e-10) {
        return percent == 0 ? "0%" : "100%";
    }
    if (std::abs(percent) < 0.1) {
        return fmt::format("{:#.2g}%", percent);
    }
    return fmt::format("{:.{}f}%", percent, std::max(2, -static_cast<int>(std::floor(std::log10(belowCertain)))));
}

std::string clockText(double seconds) {
    const auto whole = static_cast<long long>(std::floor(seconds + 1e-9));
    if (whole < 3600) {
        return fmt::format("{}:{:02}", whole / 60, whole % 60);
    }
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

} // namespace steelyard
