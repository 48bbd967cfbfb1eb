#pragma once

// A pack for a game, which has no use for one with errors, or for an ID that it lacks.

#include "core/pack/diagnostic_text.h"
#include "core/pack/pack.h"

#include <map>

namespace steelyard {

/// Its what() has every error, as `steelyard validate` prints them.
class PackError : public Error {
public:
    explicit PackError(const Pack& pack);

    [[nodiscard]] const std::vector<Diagnostic>& errors() const { return errors_; }

private:
    std::vector<Diagnostic> errors_;
};

/// Throws PackError if the pack has errors, and Error if it cannot be read.
PackPtr loadPack(const std::filesystem::path& fileOrFolder);
/// The same, for files out of a game's own archive: their bytes by name, such as `effects/burn.lua`. As in a folder,
/// files that are hidden, or neither YAML nor Lua, are passed over.
PackPtr loadPackFromMemory(const std::map<std::string, std::string>& files);

/// Records::find for an ID that must be there. Throws Error, naming the nearest.
template <class Record>
Ref<Record> refTo(const Records<Record>& records, std::string_view id) {
    if (const Ref<Record> ref = records.find(id)) {
        return ref;
    }
    throw Error(withNearest(Core::tr("the pack has no '%1'").arg(id), id, records.ids()));
}

/// The record itself, likewise.
template <class Record>
const Record& recordOf(const Records<Record>& records, std::string_view id) {
    return records[refTo(records, id)];
}

} // namespace steelyard
