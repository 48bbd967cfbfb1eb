#include "core/script/session.h"

#include "core/analysis/query.h"
#include "core/analysis/registry.h"
#include "core/analysis/validation.h"
#include "core/support/limits.h"
#include "core/support/numbers.h"

namespace steelyard::script {
namespace {

std::size_t textSizeOf(const Sources& sources) {
    std::size_t size = 0;
    for (const Source& file : sources.files) {
        size += file.document->text().size();
    }
    return size;
}

/// From the key and the value on top of the stack.
void addOption(lua_State* lua, const std::vector<OptionSpec>& specs, Options& options) {
    if (lua_type(lua, -2) != LUA_TSTRING) {
        throw Error(Core::tr("options go by name, as in {%1 = ...}").arg(specs.front().name));
    }
    const OptionSpec& spec = findOption(specs, textAt(lua, -2));
    if (spec.kind == OptionSpec::Kind::File) {
        throw Error(
            namesProgram(spec)
                ? Core::tr("a script cannot name a program to run; give --%1 on the command line").arg(spec.name)
                : Core::tr("a script cannot name a file for '%1'; give it on the command line").arg(spec.name));
    }
    if (!lua_istable(lua, -1)) {
        options.add(spec.name, scalarAt(lua, -1));
        return;
    }
    std::size_t size = 0;
    forEachField(lua, -1, [&] {
        std::string value = (lua_type(lua, -2) == LUA_TSTRING ? scalarAt(lua, -2) + "=" : "") + scalarAt(lua, -1);
        size += value.size();
        if (size > Sandbox::of(lua).settings().memoryLimit) {
            throw std::bad_alloc();
        }
        options.add(spec.name, std::move(value));
    });
}

} // namespace

Session::Session(const Pack& pack, Run run)
    : original_(PackPtr(), &pack), run_(std::move(run)), draft_(pack.sources()), current_(original_) {}

void Session::edit(const std::function<void(Draft&)>& change) {
    Draft edited = draft_;
    change(edited);
    if (textSizeOf(edited.sources()) > textSizeOf(original_->sources()) + limits::scriptAddedBytes) {
        throw Error(
            Core::tr("a script can add at most %1 MB to the pack").arg(limits::scriptAddedBytes / limits::megabyte));
    }
    draft_ = std::move(edited);
    current_ = nullptr;
    sound_ = false;
}

void Session::reset() {
    draft_ = Draft(original_->sources());
    current_ = original_;
    sound_ = true;
}

const PackPtr& Session::pack() {
    if (current_ == nullptr) {
        current_ = Pack::read(draft_.sources());
    }
    return current_;
}

const PackPtr& Session::soundPack() {
    if (!sound_) {
        if (const std::vector<Diagnostic> errors = errorsOf(*pack()); !errors.empty()) {
            throw Error(Core::tr("the script's edits gave the pack an error: %1").arg(errors.front().message),
                        errors.front().path);
        }
        sound_ = true;
    }
    return current_;
}

std::size_t Session::weight() const {
    constexpr std::size_t bytesPerCharacter = 30;
    return current_ == original_ ? 0 : bytesPerCharacter * textSizeOf(draft_.sources());
}

Options optionsAt(lua_State* lua, const std::vector<OptionSpec>& specs) {
    if (lua_gettop(lua) > 1 || (!lua_isnoneornil(lua, 1) && !lua_istable(lua, 1))) {
        throw Error(Core::tr("options go in one table, as in {%1 = ...}").arg(specs.front().name));
    }
    Options options;
    if (lua_istable(lua, 1)) {
        forEachField(lua, 1, [&] { addOption(lua, specs, options); });
    }
    if (!options.has("seed")) {
        options.set("seed", std::to_string(Sandbox::of(lua).settings().seed));
    }
    return options.checked(specs);
}

std::vector<OptionSpec> optionsOf(std::string_view analysis, std::initializer_list<std::string_view> names) {
    std::vector<OptionSpec> specs;
    for (const std::string_view name : names) {
        specs.push_back(findOption(findAnalysis(analysis).options, name));
    }
    return specs;
}

std::string scalarAt(lua_State* lua, int index) {
    if (lua_type(lua, index) == LUA_TNUMBER && lua_isinteger(lua, index) == 0) {
        return exactText(lua_tonumber(lua, index));
    }
    if (lua_isstring(lua, index) == 0 && !lua_isboolean(lua, index)) {
        throw Error(Core::tr("expected a number, a string or a boolean, not %1").arg(luaL_typename(lua, index)));
    }
    return displayed(lua, index);
}

bool isList(lua_State* lua, int index) {
    lua_Integer position = 0;
    bool inOrder = true;
    forEachField(lua, index,
                 [&] { inOrder = inOrder && lua_isinteger(lua, -2) != 0 && lua_tointeger(lua, -2) == ++position; });
    return inOrder;
}

} // namespace steelyard::script
