#pragma once

#include "core/document/edits.h"
#include "core/pack/content.h"
#include "core/pack/path_schema.h"
#include "core/pack/sources.h"
#include "core/support/error.h"

namespace steelyard {

/// A pack's files while they are edited by path. The editor, `set` and `--set` all edit through this, and a
/// transaction is a draft that is kept or dropped whole. A path that names nothing throws UsageError.
class Draft {
public:
    explicit Draft(Sources sources) : sources_(std::move(sources)) {}

    [[nodiscard]] const Sources& sources() const { return sources_; }
    [[nodiscard]] bool has(const Path& path) const;
    /// The value as YAML, or its default.
    [[nodiscard]] std::string get(const Path& path) const;

    /// Adds what is missing on the way. A new record goes to the file that has most of its kind.
    void set(const Path& path, std::string_view yaml);
    /// As set, but it refuses to bring an ID into being in passing, which is nearly always a misspelling.
    void apply(const WhatIf& whatIf);
    void remove(const Path& path);
    /// Puts a list item, a weight's entry or a tier at another position among its siblings.
    void move(const Path& path, std::size_t position);
    /// Changes one key and nothing that refers to it; see renameId for that.
    void changeKey(const Path& path, std::string_view key);
    /// Adds an empty file, and gives its position among the sources; those after it move up.
    std::size_t addFile(const std::string& name);
    void replace(std::size_t source, DocumentPtr document) { sources_.files[source].document = std::move(document); }

private:
    /// How far a path is written.
    struct Trail {
        std::size_t source = 0;
        Place place;
        /// Null in a file with nothing in it.
        const Node* node = nullptr;
        std::size_t steps = 0;
    };

    [[nodiscard]] const Document& document(const Trail& trail) const { return *sources_.files[trail.source].document; }
    [[nodiscard]] std::vector<TypedStep> stepsOf(const Path& path) const;
    /// One for each `---` document, and for each part of a long file that matters.
    [[nodiscard]] std::vector<Trail> follow(const std::vector<TypedStep>& steps) const;
    [[nodiscard]] Trail best(const std::vector<TypedStep>& steps) const;
    [[nodiscard]] Trail existing(const Path& path) const;
    [[nodiscard]] UsageError missing(const std::vector<TypedStep>& steps) const;
    /// Writes the list that the next steps need, and says whether there was one to write.
    bool makeRoom(const Trail& trail, const std::vector<TypedStep>& steps);
    void addWeightEntry(const Trail& trail, const std::string& tag, std::string_view yaml);

    Sources sources_;
};

/// Splits `PATH=VALUE`, or throws UsageError.
std::pair<std::string, std::string> parseAssignment(std::string_view text);

} // namespace steelyard
