#include "core/analysis/process/command_words.h"

#include "core/document/file_names.h"
#include "core/support/error.h"
#include "core/support/ids.h"

#include <filesystem>
#include <utility>

namespace steelyard {

std::vector<std::string> commandWords(std::string_view command) {
    command = trimmed(command);
    if (command.empty()) {
        throw Error(Core::tr("the command is empty"));
    }
    std::error_code ignored;
    if (std::filesystem::is_regular_file(pathFromUtf8(command), ignored)) {
        return {std::string(command)};
    }
    std::vector<std::string> words;
    bool between = true;
    char quote = 0;
    for (const char letter : command) {
        if (quote == 0 && (letter == ' ' || letter == '\t')) {
            between = true;
            continue;
        }
        if (std::exchange(between, false)) {
            words.emplace_back();
        }
        if (quote == 0 ? letter == '"' || letter == '\'' : letter == quote) {
            quote = quote == 0 ? letter : '\0';
        } else {
            words.back() += letter;
        }
    }
    if (quote != 0) {
        throw Error(Core::tr("a quote is never closed in: %1").arg(command));
    }
    return words;
}

} // namespace steelyard
