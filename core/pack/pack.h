#pragma once

#include "core/pack/content.h"
#include "core/pack/reader.h"

namespace steelyard {

class Pack;
using PackPtr = std::shared_ptr<const Pack>;

/// A pack's files, read and checked. It never changes, so any thread may use it; an edit gives a new one.
class Pack {
public:
    /// Throws only if the files cannot be listed or read. What is wrong inside them is in errors().
    static PackPtr open(const std::filesystem::path& fileOrFolder);
    static PackPtr read(Sources sources) { return std::make_shared<const Pack>(std::move(sources)); }

    explicit Pack(Sources sources);
    Pack(const Pack&) = delete;
    Pack& operator=(const Pack&) = delete;

    [[nodiscard]] const Sources& sources() const { return sources_; }
    /// Every value by its path, for tables, forms and renaming.
    [[nodiscard]] const Value& root() const { return reading_.values.front(); }
    /// Fit to simulate only when there are no errors.
    [[nodiscard]] const Content& content() const { return content_; }

    /// In the order of files and lines.
    [[nodiscard]] const std::vector<Diagnostic>& errors() const { return reading_.errors; }
    /// Worked out on each call, and only for a pack without errors.
    [[nodiscard]] std::vector<Diagnostic> warnings() const;
    /// Whether every file could be read as YAML of a known format.
    [[nodiscard]] bool isComplete() const { return reading_.complete; }

    /// Places a problem at the value that its path names, or at the nearest that is written.
    [[nodiscard]] Diagnostic locate(Problem problem) const;

private:
    void addErrors(std::vector<Problem> problems, std::size_t schemaErrors);

    Sources sources_;
    Reading reading_;
    Content content_;
};

void sortByPlace(std::vector<Diagnostic>& diagnostics);

} // namespace steelyard
