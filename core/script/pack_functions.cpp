// `pack`: values by path, between YAML and Lua, typed by the schema.

#include "core/analysis/validation.h"
#include "core/script/session.h"
#include "core/support/numbers.h"

namespace steelyard::script {
namespace {

/// The type of a part of a value; null in the studio's own data.
const Type* typeOfPart(const Type* type, std::string_view key) {
    if (type == nullptr || type->kind != Kind::Record) {
        return type != nullptr && type->kind != Kind::Weight ? type->element.get() : nullptr;
    }
    const Field* field = type->field(key);
    return field != nullptr ? &field->type : nullptr;
}

int pushScalar(lua_State* lua, const Node& node, const Type* type) {
    const auto isA = [&](std::initializer_list<Kind> kinds) {
        return type != nullptr ? std::ranges::count(kinds, type->kind) > 0 : node.style == Node::Style::Plain;
    };
    if (const auto number = parseShare(node.text);
        number && isA({Kind::Number, Kind::Whole, Kind::Formula, Kind::Weight, Kind::BoardSize})) {
        return push(lua, *number);
    }
    if (const auto flag = parseFlag(node.text); flag && isA({Kind::Flag})) {
        return push(lua, *flag);
    }
    return push(lua, node.text);
}

void pushNode(lua_State* lua, const Node& written, const Type* type);

/// To the table on top of the stack.
void addEntries(lua_State* lua, const Node& map, const Type* type) {
    for (const Entry& entry : map.entries()) {
        const Field* field = type != nullptr ? type->field(entry.key->text) : nullptr;
        push(lua, field != nullptr ? field->key : entry.key->text);
        const Type* part = typeOfPart(type, entry.key->text);
        // A record with no fields is there all the same.
        if (entry.value->resolved().isBlank() && field == nullptr && part != nullptr && part->kind == Kind::Record) {
            lua_newtable(lua);
        } else {
            pushNode(lua, *entry.value, part);
        }
        lua_rawset(lua, -3);
    }
}

void pushNode(lua_State* lua, const Node& written, const Type* type) {
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    const Node& node = written.resolved();
    if (node.isBlank()) {
        pushNil(lua);
    } else if (node.kind == Node::Kind::List || (type != nullptr && type->kind == Kind::List)) {
        pushList(lua, node.kind == Node::Kind::List ? node.children : std::vector{&node},
                 [&](const Node* item) { pushNode(lua, *item, typeOfPart(type, "")); });
    } else if (node.kind == Node::Kind::Map) {
        lua_newtable(lua);
        addEntries(lua, node, type);
    } else {
        pushScalar(lua, node, type);
    }
}

Path pathAt(lua_State* lua) {
    return Path::parse(textAt(lua, 1));
}

/// A section that is spread over files has a root for each part.
DocumentPtr writtenAt(const Session& session, const Path& path) {
    DocumentPtr document = Document::fromBytes(session.draft().get(path));
    if (document->fault()) {
        throw Error(document->fault()->message, path);
    }
    return document;
}

int getValue(lua_State* lua, Session& session) {
    const Path path = pathAt(lua);
    const DocumentPtr document = writtenAt(session, path);
    const auto& roots = document->roots();
    if (roots.empty()) {
        return pushNil(lua);
    }
    const Type* type = typeSteps(path).back().type;
    pushNode(lua, *roots.front(), type);
    for (std::size_t part = 1; part < roots.size() && lua_istable(lua, -1); ++part) {
        addEntries(lua, *roots[part], type);
    }
    return 1;
}

std::vector<std::string> idsAt(Session& session, const Path& path, const Type* type) {
    // Writing a long section out and parsing it takes far longer than reading the edits.
    if (path.size() == 1 && type != nullptr && session.pack()->errors().empty()) {
        return session.pack()->root().find(path)->childSteps();
    }
    const DocumentPtr document = writtenAt(session, path);
    std::vector<std::string> ids;
    for (const Node* root : document->roots()) {
        for (const Entry& entry : root->kind == Node::Kind::Map ? root->entries() : std::vector<Entry>{}) {
            ids.push_back(entry.key->text);
        }
    }
    if (type == nullptr || !type->ordered) {
        std::ranges::sort(ids, IdLess{});
    }
    return ids;
}

int listIds(lua_State* lua, Session& session) {
    const Path path = pathAt(lua);
    const Type* type = typeSteps(path).back().type;
    if (type != nullptr && type->kind != Kind::Map) {
        throw Error(Core::tr("%1 holds no IDs; pack.get reads it").arg(path.str()));
    }
    return pushList(lua, idsAt(session, path, type), [&](const std::string& id) { push(lua, id); });
}

/// Appends the value on top of the stack.
void appendYaml(lua_State* lua, const Type* type, int depth, std::string& yaml) {
    constexpr int deepest = 50;
    constexpr std::size_t longest = 1'000'000;
    if (depth > deepest || yaml.size() > longest) {
        throw Error(Core::tr("the value is too large, or holds itself"));
    }
    if (!lua_istable(lua, -1)) {
        yaml += yamlOfText(scalarAt(lua, -1));
        return;
    }
    const bool keyed = type != nullptr && (type->kind == Kind::Map || type->kind == Kind::Record);
    const bool list = !keyed && isList(lua, -1);
    int count = 0;
    yaml += list ? "[" : "{";
    forEachField(lua, -1, [&] {
        if (++count > 1 && !list && type != nullptr && (type->ordered || type->kind == Kind::Weight)) {
            throw Error(Core::tr("the order of tiers or tags matters, and a Lua table has none; set them one at a "
                                 "time, or give the whole value as YAML text"));
        }
        const std::string key = scalarAt(lua, -2);
        yaml.append(count > 1 ? ", " : "").append(list ? "" : yamlOfText(key) + ": ");
        appendYaml(lua, typeOfPart(type, key), depth + 1, yaml);
    });
    yaml += list ? "]" : "}";
}

int setValueAt(lua_State* lua, Session& session) {
    const Type* type = typeSteps(pathAt(lua)).back().type;
    if (lua_isnoneornil(lua, 2)) {
        throw Error(Core::tr("the new value is nil; pack.remove takes a value away"));
    }
    lua_settop(lua, 2);
    std::string yaml;
    if (lua_type(lua, 2) == LUA_TSTRING && type != nullptr && type->isCompound()) {
        yaml = textAt(lua, 2);
    } else {
        appendYaml(lua, type, 0, yaml);
    }
    session.edit([&](Draft& draft) { draft.apply({{std::string(textAt(lua, 1)), yaml}}); });
    return 0;
}

int removeValueAt(lua_State* lua, Session& session) {
    session.edit([&](Draft& draft) { draft.remove(pathAt(lua)); });
    return 0;
}

int applyVariant(lua_State* lua, Session& session) {
    const PackPtr pack = session.soundPack();
    const Records<Variant>& variants = pack->content().variants;
    session.edit([&](Draft& draft) { draft.apply(variants[recordAt(lua, 1, variants, "variants")].set); });
    return 0;
}

int listProblems(lua_State* lua, Session& session) {
    return pushList(lua, validate(*session.pack()), [&](const Diagnostic& problem) {
        lua_newtable(lua);
        setField(lua, "severity", problem.severity == Severity::Error ? "error" : "warning");
        setField(lua, "path", problem.path.str());
        setField(lua, "message", problem.message.str());
    });
}

} // namespace

void definePack(lua_State* lua, Session& session) {
    const std::vector<std::pair<const char*, int (*)(lua_State*, Session&)>> functions{
        {"get", getValue},
        {"has", [](lua_State* state, Session& own) { return push(state, own.draft().has(pathAt(state))); }},
        {"ids", listIds},
        {"set", setValueAt},
        {"remove", removeValueAt},
        {"variant", applyVariant},
        {"problems", listProblems},
        {"reset", [](lua_State* /*state*/, Session& own) {
             own.reset();
             return 0;
         }}};
    lua_newtable(lua);
    for (const auto& function : functions) {
        define(lua, function.first,
               [&session, call = function.second](lua_State* state) { return call(state, session); });
    }
    checkKeys(lua, Core::tr("there is no pack.%1"));
    lua_setfield(lua, -2, "pack");
}

} // namespace steelyard::script
