#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace steelyard {

/// A finite decimal number, whatever the locale: `010` is ten, and `1e3`, `1_000` and `+.5` are fine.
std::optional<double> parseNumber(std::string_view text);
/// As parseNumber, and also `80%`, which gives the very same double as `0.8`.
std::optional<double> parseShare(std::string_view text);
/// `true`, `yes` or `on`; `false`, `no` or `off`.
std::optional<bool> parseFlag(std::string_view text);

/// The shortest text that reads back as the same number.
std::string exactText(double number);
/// For people: six significant digits or all the whole ones, with thousands parted by commas.
std::string roundedText(double number);
/// For people: "31.26%". A chance that is not 0 or 1 never shows as 0% or 100%.
std::string percentText(double chance);
/// "6:55", or "1:06:55" from an hour on.
std::string clockText(double seconds);

} // namespace steelyard
