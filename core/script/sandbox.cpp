#include "core/script/sandbox.h"

#include "core/document/encoding.h"
#include "core/document/text_faults.h"
#include "core/script/library.h"
#include "core/support/ids.h"

#include <algorithm>
#include <charconv>
#include <clocale>
#include <cstdlib>
#include <utility>

namespace steelyard::script {
namespace {

constexpr std::string_view chunkName = "=script";
constexpr std::string_view placePrefix = "script:";
constexpr int instructionsBetweenPolls = 100;
/// Every block of memory begins with the number of tables and closures made before it.
using Birth = std::uint64_t;

/// Lua writes numbers and compares strings by the thread's locale, which Qt sets to the user's on Unix.
class PlainLocale {
#ifndef _WIN32
public:
    PlainLocale() : plain_(newlocale(LC_ALL_MASK, "C", nullptr)), before_(uselocale(plain_)) {}
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;
    ~PlainLocale() {
        uselocale(before_);
        freelocale(plain_);
    }

private:
    locale_t plain_;
    locale_t before_;
#endif
};

Sandbox*& ownerOf(lua_State* lua) {
    void* space = lua_getextraspace(lua);
    return *static_cast<Sandbox**>(space);
}

/// The script's lines on the stack, innermost first.
std::vector<int> linesOnStack(lua_State* lua) {
    constexpr int deepest = 50;
    std::vector<int> lines;
    lua_Debug frame{};
    for (int level = 0; level < deepest && lua_getstack(lua, level, &frame) != 0; ++level) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.source == chunkName && std::ranges::count(lines, frame.currentline) == 0) {
            lines.push_back(frame.currentline);
        }
    }
    return lines;
}

/// Takes `script:12: ` off the front of a message, and gives the line.
std::optional<int> takeLine(std::string_view& message) {
    if (!message.starts_with(placePrefix)) {
        return std::nullopt;
    }
    int line = 0;
    const char* end = message.data() + message.size();
    const std::string_view rest(std::from_chars(message.data() + placePrefix.size(), end, line).ptr, end);
    if (line <= 0 || !rest.starts_with(": ")) {
        return std::nullopt;
    }
    message = rest.substr(2);
    return line;
}

Failure failureAt(std::string_view text, std::vector<int> lines) {
    int line = lines.empty() ? 0 : lines.front();
    while (const auto named = takeLine(text)) {
        line = *named;
    }
    const auto own = std::ranges::find(lines, line);
    std::vector<std::string> callers;
    std::transform(own == lines.end() ? lines.begin() : own + 1, lines.end(), std::back_inserter(callers),
                   [](int caller) { return std::to_string(caller); });
    constexpr std::size_t longest = 2000;
    // A script can raise any bytes, and reports must stay UTF-8.
    const std::string words = decodeText(text.substr(0, longest), Encoding::Utf8).text;
    return {callers.empty() ? Message(words) : Core::tr("%1 (called from line %2)").arg(words, listOf(callers, 4)),
            line};
}

std::string sourceOf(std::string_view bytes) {
    if (bytes.starts_with(LUA_SIGNATURE)) {
        throw Failure(Core::tr("this is compiled Lua, and only source text is run"), 0);
    }
    auto [text, fault] = decodeText(bytes, encodingOf(bytes));
    if (fault) {
        throw Failure(encodingFaultOf(bytes),
                      1 + static_cast<int>(std::ranges::count(std::string_view(text).substr(0, *fault), '\n')));
    }
    if (text.starts_with("```")) {
        throw Failure(Core::tr("this is a Markdown code fence; keep only the Lua between the fences"), 1);
    }
    return text.starts_with("#!") ? "--" + text : text;
}

void pushChunk(lua_State* lua, std::string_view source) {
    if (luaL_loadbufferx(lua, source.data(), source.size(), chunkName.data(), "t") != LUA_OK) {
        std::string_view fault = lua_tostring(lua, -1);
        // Lua quotes only the first byte of a sign that it does not know.
        if (const auto line = takeLine(fault); line && fault.find("near '<\\") != std::string_view::npos) {
            const std::vector<std::string> lines = split(source, '\n');
            const std::string words = withLookalike(fault, *line <= std::ssize(lines) ? lines[*line - 1] : "").str();
            lua_pushfstring(lua, "%s%d: %s", std::string(placePrefix).c_str(), *line, words.c_str());
        }
        lua_error(lua);
    }
}

} // namespace

Sandbox::Sandbox(Settings settings) : settings_(std::move(settings)), main_(lua_newstate(allocate, this), lua_close) {
    if (!main_) {
        throw std::bad_alloc();
    }
    // Threads inherit both of these. With the hook on calls, a caught halt is raised again by the next call.
    ownerOf(main_.get()) = this;
    lua_sethook(
        main_.get(), [](lua_State* lua, lua_Debug* /*event*/) { of(lua).poll(lua); }, LUA_MASKCOUNT | LUA_MASKCALL,
        instructionsBetweenPolls);
    protect([](lua_State* lua) {
        openBindings(lua);
        openBaseLibrary(lua);
        openTableLibrary(lua);
        openStringLibrary(lua);
    });
}

Sandbox& Sandbox::of(lua_State* lua) {
    return *ownerOf(lua);
}

void* Sandbox::allocate(void* owner, void* block, std::size_t oldSize, std::size_t newSize) {
    Sandbox& box = *static_cast<Sandbox*>(owner);
    Birth* start = block != nullptr ? static_cast<Birth*>(block) - 1 : nullptr;
    // For a new block, Lua gives its type in place of a size.
    const std::size_t before = block != nullptr ? oldSize : 0;
    if (newSize == 0) {
        box.used_ -= before;
        std::free(start);
        return nullptr;
    }
    const std::size_t room = box.settings_.memoryLimit - std::min(box.used_, box.settings_.memoryLimit);
    const bool fits = !box.limited_ || newSize <= before || newSize - before <= room;
    start = fits ? static_cast<Birth*>(std::realloc(start, newSize + sizeof(Birth))) : nullptr;
    if (start == nullptr) {
        box.refusedSize_ = newSize;
        return nullptr;
    }
    if (box.refusedSize_ == newSize) {
        box.refusedSize_ = 0;
    }
    if (block == nullptr && (oldSize == LUA_TTABLE || oldSize == LUA_TFUNCTION)) {
        *start = ++box.births_;
    }
    box.used_ += newSize - before;
    box.steps_ += newSize >> 10U;
    return start + 1;
}

std::uint64_t Sandbox::birthOf(lua_State* lua, int index) {
    if (lua_iscfunction(lua, index) != 0 || (!lua_istable(lua, index) && !lua_isfunction(lua, index))) {
        return 0;
    }
    return *(static_cast<const Birth*>(lua_topointer(lua, index)) - 1);
}

Failure Sandbox::haltAt(lua_State* lua) const {
    const std::vector<int> lines = linesOnStack(lua);
    const int line = lines.empty() ? 0 : lines.front();
    if (refusedSize_ == 0 && steps_ > settings_.stepLimit) {
        return {Core::tr("the script was still running after %1 steps; it may be in an endless loop")
                    .arg(static_cast<double>(settings_.stepLimit)),
                line};
    }
    if (refusedSize_ == 0) {
        return {Core::tr("stopped"), line, true};
    }
    const double megabytes = static_cast<double>(settings_.memoryLimit) / (1U << 20U);
    return {Core::tr("the script needs more than its %1 MB of memory").arg(megabytes), line};
}

void Sandbox::halt(lua_State* lua) {
    if (!halt_ || halt_->line == 0) {
        halt_ = halt_ ? Failure(halt_->message(), haltAt(lua).line, halt_->stopped) : haltAt(lua);
    }
    lua_pushnil(lua);
    lua_error(lua);
}

void Sandbox::exhaust(lua_State* lua) {
    refusedSize_ = settings_.memoryLimit;
    halt(lua);
}

bool Sandbox::attempt(const std::function<void(lua_State*)>& work) {
    if (worker_ == nullptr) {
        worker_ = lua_newthread(main_.get());
        lua_rawsetp(main_.get(), LUA_REGISTRYINDEX, static_cast<const void*>(&worker_));
    }
    const auto* job = &work;
    lua_pushcfunction(worker_, [](lua_State* lua) {
        const auto& action = **static_cast<decltype(job)*>(lua_touserdata(lua, 1));
        lua_settop(lua, 0);
        return raisingErrors(lua, [&](lua_State* state) {
            action(state);
            return 0;
        });
    });
    lua_pushlightuserdata(worker_, static_cast<void*>(&job));
    [[maybe_unused]] const PlainLocale locale;
    int results = 0;
    limited_ = true;
    const int status = lua_resume(worker_, nullptr, 1, &results);
    limited_ = false;
    return status == LUA_OK;
}

Failure Sandbox::failureOf(lua_State* thread) {
    if (mustHalt()) {
        halt_ = halt_ ? *halt_ : haltAt(thread);
        return *halt_;
    }
    const std::vector<int> lines = linesOnStack(thread);
    // The error may be any value, and its __tostring is more of the script.
    lua_xmove(thread, main_.get(), 1);
    std::string text;
    const bool told = attempt([&](lua_State* lua) {
        lua_xmove(main_.get(), lua, 1);
        text = displayed(lua, 1);
    });
    worker_ = told ? worker_ : nullptr;
    return failureAt(told ? text : Core::tr("an error that cannot be shown").str(), lines);
}

void Sandbox::protect(const std::function<void(lua_State*)>& work) {
    steps_ = 0;
    if (!attempt(work) || halt_ || refusedSize_ != 0) {
        throw failureOf(std::exchange(worker_, nullptr));
    }
}

void Sandbox::compile(std::string_view bytes) {
    protect([source = sourceOf(bytes)](lua_State* lua) { pushChunk(lua, source); });
}

void Sandbox::run(std::string_view bytes) {
    const std::string source = sourceOf(bytes);
    protect([&](lua_State* lua) {
        pushChunk(lua, source);
        lua_call(lua, 0, 1);
        // A test that ends in `return a == b` means to fail.
        if (lua_isboolean(lua, -1) && lua_toboolean(lua, -1) == 0) {
            throw Error(Core::tr("the script returned false"));
        }
    });
}

} // namespace steelyard::script
