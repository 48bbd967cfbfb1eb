#include "core/script/library.h"
#include "core/script/pattern.h"

#include <lualib.h>

namespace steelyard::script {
namespace {

/// The matches of the pattern at index 2 in the string at index 1, from left to right.
class Matches {
public:
    Matches(lua_State* lua, std::size_t start, bool mayAnchor)
        : subject_(textAt(lua, 1)), anchored_(mayAnchor && textAt(lua, 2).starts_with('^')),
          pattern_(textAt(lua, 2).substr(anchored_ ? 1 : 0),
                   [&sandbox = Sandbox::of(lua)] { return sandbox.takeStep(); }),
          at_(start) {}

    [[nodiscard]] std::size_t begin() const { return begin_; }
    [[nodiscard]] std::size_t end() const { return *end_; }
    [[nodiscard]] int captureCount() const { return static_cast<int>(pattern_.captures().size()); }

    bool advance() {
        while (at_ <= subject_.size()) {
            begin_ = at_;
            const auto end = pattern_.matchAt(subject_, begin_);
            // An empty match right after another does not count.
            const bool found = end && end != end_;
            at_ = anchored_ ? subject_.size() + 1 : found ? *end : at_ + 1;
            if (found) {
                end_ = end;
                return true;
            }
        }
        return false;
    }

    /// Number 0 is the whole match, and so is 1 in a pattern without captures.
    void pushCapture(lua_State* lua, int number) const {
        if (number > std::max(captureCount(), 1)) {
            throw Error(Core::tr("the pattern has no capture %1").arg(number));
        }
        const auto capture =
            number == 0 || captureCount() == 0 ? Pattern::Capture{begin(), end()} : pattern_.captures()[number - 1];
        if (capture.isPosition) {
            push(lua, static_cast<std::int64_t>(capture.begin + 1));
        } else {
            push(lua, subject_.substr(capture.begin, capture.end - capture.begin));
        }
    }

    int pushCaptures(lua_State* lua) const {
        const int count = std::max(captureCount(), 1);
        luaL_checkstack(lua, count + LUA_MINSTACK, nullptr);
        for (int number = 1; number <= count; ++number) {
            pushCapture(lua, number);
        }
        return count;
    }

private:
    std::string_view subject_;
    bool anchored_;
    Pattern pattern_;
    std::size_t at_;
    std::size_t begin_ = 0;
    std::optional<std::size_t> end_;
};

/// The offset that the third argument means.
std::size_t startOfSearch(lua_State* lua) {
    const auto size = static_cast<lua_Integer>(textAt(lua, 1).size());
    const lua_Integer start = luaL_optinteger(lua, 3, 1);
    return start > 0 ? start - 1 : start == 0 || start < -size ? 0 : size + start;
}

int pushRange(lua_State* lua, std::size_t begin, std::size_t end) {
    return push(lua, static_cast<std::int64_t>(begin + 1)) + push(lua, static_cast<std::int64_t>(end));
}

int findText(lua_State* lua) {
    const std::string_view subject = textAt(lua, 1);
    const std::string_view wanted = textAt(lua, 2);
    if (lua_toboolean(lua, 4) == 0 && wanted.find_first_of("^$*+?.([%-") != std::string_view::npos) {
        Matches matches(lua, startOfSearch(lua), true);
        if (!matches.advance()) {
            return pushNil(lua);
        }
        pushRange(lua, matches.begin(), matches.end());
        return 2 + (matches.captureCount() > 0 ? matches.pushCaptures(lua) : 0);
    }
    const auto at = findPlain(lua, subject, wanted, startOfSearch(lua));
    return at ? pushRange(lua, *at, *at + wanted.size()) : pushNil(lua);
}

int matchOnce(lua_State* lua) {
    Matches matches(lua, startOfSearch(lua), true);
    return matches.advance() ? matches.pushCaptures(lua) : pushNil(lua);
}

int matchEach(lua_State* lua) {
    constexpr std::size_t bytesPerStep = 32;
    pushObject(lua, Matches(lua, startOfSearch(lua), false), bytesPerStep * textAt(lua, 2).size());
    // The matches point into both strings.
    lua_pushvalue(lua, 1);
    lua_pushvalue(lua, 2);
    const auto next = [](lua_State* state) {
        return raisingErrors(state, [](lua_State* caller) {
            Matches& matches = *static_cast<Matches*>(lua_touserdata(caller, lua_upvalueindex(1)));
            return matches.advance() ? matches.pushCaptures(caller) : 0;
        });
    };
    lua_pushcclosure(lua, next, 3);
    return 1;
}

void addFilledIn(lua_State* lua, luaL_Buffer& out, const Matches& matches) {
    const std::string_view text = textAt(lua, 3);
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool escaped = text[at] == '%';
        at += escaped ? 1 : 0;
        if (!escaped || text.substr(at).starts_with('%')) {
            luaL_addlstring(&out, &text[at], 1);
        } else if (at < text.size() && text[at] >= '0' && text[at] <= '9') {
            matches.pushCapture(lua, text[at] - '0');
            luaL_addvalue(&out);
        } else {
            throw Error(Core::tr("in a replacement, a percent sign goes before a digit or another percent sign"));
        }
    }
}

void addLookedUp(lua_State* lua, luaL_Buffer& out, const Matches& matches) {
    if (lua_istable(lua, 3)) {
        matches.pushCapture(lua, 1);
        lua_gettable(lua, 3);
    } else {
        lua_pushvalue(lua, 3);
        lua_call(lua, matches.pushCaptures(lua), 1);
    }
    if (lua_toboolean(lua, -1) == 0) {
        lua_pop(lua, 1);
        matches.pushCapture(lua, 0);
    } else if (lua_isstring(lua, -1) == 0) {
        throw Error(Core::tr("a replacement cannot be a %1").arg(luaL_typename(lua, -1)));
    }
    luaL_addvalue(&out);
}

int replaceMatches(lua_State* lua) {
    const std::string_view subject = textAt(lua, 1);
    Matches matches(lua, 0, true);
    const bool isText = lua_isstring(lua, 3) != 0;
    luaL_argexpected(lua, isText || lua_istable(lua, 3) || lua_isfunction(lua, 3), 3, "string/function/table");
    const lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
    luaL_Buffer out;
    luaL_buffinit(lua, &out);
    std::size_t copied = 0;
    std::int64_t count = 0;
    for (; count < most && matches.advance(); ++count) {
        luaL_addlstring(&out, subject.data() + copied, matches.begin() - copied);
        (isText ? addFilledIn : addLookedUp)(lua, out, matches);
        copied = matches.end();
    }
    luaL_addlstring(&out, subject.data() + copied, subject.size() - copied);
    luaL_pushresult(&out);
    return 1 + push(lua, count);
}

/// Lua would repeat nothing as often as it is asked to.
void skipEmptyRepeats(lua_State* lua) {
    luaL_checkinteger(lua, 2);
    if (textAt(lua, 1).empty() && (lua_isnoneornil(lua, 3) || textAt(lua, 3).empty())) {
        lua_pushinteger(lua, 0);
        lua_replace(lua, 2);
    }
}

void hideAddresses(lua_State* lua) {
    const std::string_view format = textAt(lua, 1);
    int argument = 1;
    for (std::size_t at = format.find('%'); at != std::string_view::npos; at = format.find('%', at + 1)) {
        at = format.find_first_not_of("-+ #.0123456789", at + 1);
        if (at == std::string_view::npos || (format[at] != '%' && ++argument > lua_gettop(lua))) {
            return;
        }
        if (format[at] == 'p') {
            throw Error(Core::tr("scripts cannot format an address, which would differ on each run"));
        }
        if (format[at] == 's' && lua_type(lua, argument) != LUA_TSTRING) {
            push(lua, displayed(lua, argument));
            lua_replace(lua, argument);
        }
    }
}

} // namespace

std::optional<std::size_t> findPlain(lua_State* lua, std::string_view text, std::string_view part, std::size_t from) {
    const std::string_view head = part.substr(0, 8);
    for (std::size_t at = from; (at = text.find(head, at)) != std::string_view::npos; ++at) {
        if (text.substr(at).starts_with(part)) {
            return at;
        }
        Sandbox::of(lua).poll(lua);
    }
    return std::nullopt;
}

void openStringLibrary(lua_State* lua) {
    declare<Matches>(lua, {.name = "matches"});
    luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, 1);
    lua_pushnil(lua);
    lua_setfield(lua, -2, "dump");
    define(lua, "find", findText);
    define(lua, "match", matchOnce);
    define(lua, "gmatch", matchEach);
    define(lua, "gsub", replaceMatches);
    precede(lua, "rep", skipEmptyRepeats);
    precede(lua, "format", hideAddresses);
    lua_pop(lua, 1);
}

} // namespace steelyard::script
