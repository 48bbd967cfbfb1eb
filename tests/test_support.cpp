#include "tests/test_support.h"

namespace steelyard::testing {

std::string errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

PackPtr packOf(std::string_view yaml) {
    std::string text(yaml);
    if (!text.starts_with("pack:") && text.find("\npack:") == std::string::npos) {
        text += text.ends_with('\n') ? "pack: {}\n" : "\npack: {}\n";
    }
    return Pack::read({.files = {{"p.yaml", Document::fromBytes(text)}}});
}

Content contentOf(std::string_view yaml) {
    const PackPtr pack = packOf(yaml);
    if (!pack->errors().empty()) {
        throw Error(linesOf(pack->errors()));
    }
    return pack->content();
}

std::string problemsOf(std::string_view yaml) {
    const PackPtr pack = packOf(yaml);
    return linesOf(pack->errors()) + linesOf(pack->warnings());
}

std::string linesOf(const std::vector<Diagnostic>& diagnostics) {
    std::string lines;
    for (const Diagnostic& diagnostic : diagnostics) {
        lines += diagnostic.file + ":" + std::to_string(diagnostic.position.line) + ":" +
                 std::to_string(diagnostic.position.column) +
                 (diagnostic.severity == Severity::Error ? ": error: " : ": warning: ") + diagnostic.message.str() +
                 " [" + diagnostic.path.str() + "]\n";
    }
    return lines;
}

} // namespace steelyard::testing
