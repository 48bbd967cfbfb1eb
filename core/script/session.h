#pragma once

// What the functions of one running script share, and the functions themselves.

#include "core/analysis/options.h"
#include "core/analysis/run.h"
#include "core/pack/draft.h"
#include "core/pack/pack.h"
#include "core/script/binding.h"

namespace steelyard::script {

/// The pack as the script has edited it. It must outlive the sandbox.
class Session {
public:
    Session(const Pack& pack, Run run);

    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] const Draft& draft() const { return draft_; }
    /// All or nothing. The edits are checked only when the pack is next needed, so that several can make one change.
    void edit(const std::function<void(Draft&)>& change);
    void reset();

    /// With any errors that the edits gave it.
    const PackPtr& pack();
    /// Throws Error if the edits gave it one.
    const PackPtr& soundPack();
    /// About the bytes that an object keeps alive by holding on to the pack.
    [[nodiscard]] std::size_t weight() const;

private:
    PackPtr original_;
    Run run_;
    Draft draft_;
    /// Null after an edit.
    PackPtr current_;
    bool sound_ = true;
};

/// The checked options in the table at index 1, which may be left out. `seed` is the script's unless it is given.
Options optionsAt(lua_State* lua, const std::vector<OptionSpec>& specs);
/// Those of an analysis's options that have one of these names.
std::vector<OptionSpec> optionsOf(std::string_view analysis, std::initializer_list<std::string_view> names);
/// A number, a string or a boolean as an option or YAML spells it. Throws Error for anything else.
std::string scalarAt(lua_State* lua, int index);
/// Whether the table's keys are 1, 2, 3... An empty table is a list too.
bool isList(lua_State* lua, int index);

/// The record whose ID is this argument. Throws Error, naming the nearest.
template <class Record>
Ref<Record> recordAt(lua_State* lua, int index, const Records<Record>& records, const char* section) {
    const std::string_view id = textAt(lua, index);
    if (const auto ref = records.find(id)) {
        return ref;
    }
    throw Error(withNearest(Core::tr("there is no '%1' in %2").arg(id, section), id, records.ids()));
}

// Each adds globals, to the table on top of the stack.
void defineAssertions(lua_State* lua, std::int64_t& count);
void defineAnalyses(lua_State* lua, Session& session);
void definePack(lua_State* lua, Session& session);
void defineRoller(lua_State* lua, Session& session);
void defineColony(lua_State* lua, Session& session);
void defineGame(lua_State* lua, Session& session);

} // namespace steelyard::script
