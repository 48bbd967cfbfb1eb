#pragma once

// Lua 5.4 that reaches nothing outside itself, stops when it is told to, and does the same on every run.

#include "core/support/error.h"

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <stop_token>

struct lua_State;

namespace steelyard::script {

/// Why Lua code did not run to its end.
class Failure : public Error {
public:
    Failure(Message message, int where, bool wasStopped = false)
        : Error(std::move(message)), line(where), stopped(wasStopped) {}

    /// From 1, or 0 if no line is at fault.
    int line;
    /// Whether the stop token ended it.
    bool stopped;
};

/// For one thread at a time. After a stop or a passed limit, it fails for good.
class Sandbox {
public:
    struct Settings {
        /// Starts math.random.
        std::uint64_t seed = 1;
        /// In bytes.
        std::size_t memoryLimit = std::size_t{256} << 20U;
        /// A Deadline gives one that also limits the time.
        std::stop_token stop;
        std::function<void(std::string_view)> print;
        /// The most work in one run() or protect(), which unlike a time limit is the same on every machine. A step is
        /// a call, a hundred instructions, or a kilobyte of new memory.
        std::uint64_t stepLimit = std::numeric_limits<std::uint64_t>::max();
    };

    explicit Sandbox(Settings settings);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    /// Runs a file's bytes, which are UTF-8, or UTF-16 with a byte order mark. Throws Failure.
    void run(std::string_view bytes);
    /// Throws the Failure that run() would, if the bytes are not Lua.
    void compile(std::string_view bytes);
    /// The only place for calls to Lua's API, such as to define a function or call one of the script's. `work` gets
    /// an empty stack, and must not call this again. Throws Failure.
    void protect(const std::function<void(lua_State*)>& work);

    // The rest is for the functions that Lua calls.

    static Sandbox& of(lua_State* lua);
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] bool mustHalt() const {
        return refusedSize_ != 0 || halt_ || steps_ > settings_.stepLimit || settings_.stop.stop_requested();
    }
    /// Counts a step, and says whether the script may go on.
    bool takeStep() {
        ++steps_;
        return !mustHalt();
    }
    /// Raises an error if the script must halt. Every loop whose length the script chooses calls this.
    void poll(lua_State* lua) {
        if (!takeStep()) {
            halt(lua);
        }
    }
    /// Ends the script for lack of memory, which it takes up outside Lua.
    void exhaust(lua_State* lua);
    /// Grows with the time at which a table or a closure was made; 0 for any other value.
    static std::uint64_t birthOf(lua_State* lua, int index);

private:
    static void* allocate(void* owner, void* block, std::size_t oldSize, std::size_t newSize);
    void halt(lua_State* lua);
    [[nodiscard]] Failure haltAt(lua_State* lua) const;
    Failure failureOf(lua_State* thread);
    bool attempt(const std::function<void(lua_State*)>& work);

    Settings settings_;
    std::size_t used_ = 0;
    std::uint64_t births_ = 0;
    std::uint64_t steps_ = 0;
    /// Outside protect() a refusal would abort the program.
    bool limited_ = false;
    /// Of the last request that was refused, until Lua has collected garbage and asked again.
    std::size_t refusedSize_ = 0;
    std::optional<Failure> halt_;
    std::unique_ptr<lua_State, void (*)(lua_State*)> main_;
    /// Code runs in a thread because that keeps its frames after an error, even after one of memory.
    lua_State* worker_ = nullptr;
};

} // namespace steelyard::script
