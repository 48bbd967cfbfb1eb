#include "core/analysis/gomoku/option_reading.h"

#include "core/document/file_names.h"
#include "core/document/file_size.h"

namespace steelyard::gomoku {

OptionSpec rulesOption() {
    return {.name = "rules", .placeholder = "RULES", .help = Core::tr("The rule set"), .mentions = "{gomoku_rules}"};
}

std::filesystem::path pathOption(const Options& options, const std::string& name) {
    return pathFromUtf8(options.text(name));
}

std::string fileOption(const Options& options, const std::string& name) {
    const std::filesystem::path file = pathOption(options, name);
    const std::size_t mostBytes = endingOf(file) == ".sgf" ? limits::sgfBytes : limits::fileBytes;
    std::string bytes = blaming("--" + name, [&] { return readFileUpTo(file, mostBytes); });
    if (trimmed(bytes).empty()) {
        throw UsageError(Core::tr("%1: the file is empty").arg(options.text(name)));
    }
    return bytes;
}

} // namespace steelyard::gomoku
