#include "tests/fuzz/targets.h"

#include "core/document/files.h"

#include <array>

namespace steelyard::fuzz {

std::span<const Target> targets() {
    static constexpr std::array all{
        Target{"document", checkDocument},  Target{"edits", checkEdits},
        Target{"pack", checkPack},          Target{"studies", checkStudies, true},
        Target{"formula", checkFormula},    Target{"sheet", checkSheet},
        Target{"workbook", checkWorkbook},  Target{"shard", checkShard},
        Target{"item_code", checkItemCode}, Target{"game_record", checkGameRecord},
        Target{"brain", checkBrain},        Target{"outside_engine", checkOutsideEngine},
        Target{"pattern", checkPattern},    Target{"script", checkScript},
    };
    return all;
}

void require(bool holds, std::string_view promise, std::string_view evidence) {
    if (!holds) {
        throw std::logic_error(std::string("broken promise: ").append(promise).append("\n").append(evidence));
    }
}

bool isUtf8(std::string_view text) {
    return !decodeText(text, Encoding::Utf8).firstFault;
}

std::string_view takeUntil(std::string_view& input, std::string_view mark) {
    const std::string_view taken = input.substr(0, input.find(mark));
    input.remove_prefix(std::min(taken.size() + mark.size(), input.size()));
    return taken;
}

std::string inflated(std::string_view text) {
    std::string longer;
    for (int left = 10; left > 0 && text.find("@@") != std::string_view::npos; --left) {
        longer.append(takeUntil(text, "@@")).append(7000, 'x');
    }
    return longer.append(text);
}

PackPtr packFrom(std::string_view yaml, std::string_view script) {
    return Pack::read({.files = {{"pack.yaml", Document::fromBytes(std::string(yaml))},
                                 {"script.lua", Document::fromPlainBytes(std::string(script))}}});
}

const PackPtr& smallPack() {
    static const PackPtr pack = [] {
        const PackPtr read = packFrom(readFile(STEELYARD_FUZZ_FOLDER "/small_pack.yaml"));
        require(read->errors().empty(), "the small pack has no errors");
        return read;
    }();
    return pack;
}

} // namespace steelyard::fuzz
