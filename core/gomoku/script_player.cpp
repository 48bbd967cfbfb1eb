#include "core/gomoku/script_player.h"

#include "core/gomoku/engine.h"
#include "core/gomoku/keywords.h"
#include "core/gomoku/script_game.h"
#include "core/script/deadline.h"

namespace steelyard::gomoku {
namespace {

class ScriptPlayer : public Player {
public:
    ScriptPlayer(std::string file, std::string bytes, std::uint64_t seed, ScriptLimits limits)
        : file_(std::move(file)), bytes_(std::move(bytes)), seed_(seed), limits_(limits) {
        withSandbox({}, [](lua_State* lua) {
            if (lua_getglobal(lua, "move") != LUA_TFUNCTION) {
                throw Error(Core::tr("a player's script must define the function move(game)"));
            }
        });
    }

    Action act(const Game& game, const std::stop_token& stop) override {
        const char* function = game.choices().empty() ? "move" : "choose";
        std::optional<Action> action;
        withSandbox(stop, [&](lua_State* lua) {
            if (lua_getglobal(lua, function) == LUA_TNIL && !game.choices().empty()) {
                return;
            }
            script::pushObject(lua, ScriptGame{game, seed_}, sizeof(Action) * 2 * game.actions().size());
            lua_call(lua, 1, 1);
            if (lua_type(lua, -1) != LUA_TSTRING) {
                throw Error(Core::tr("%1(game) must return text, such as \"h8\", but returned %2")
                                .arg(function, luaL_typename(lua, -1)));
            }
            action = parseAction(script::textAt(lua, -1));
        });
        return action ? *action : Engine(limitsOf({}), seed_).act(game, stop);
    }

private:
    /// Throws Forfeit or Cancelled. A sandbox that was stopped is spent, so the script is then loaded anew.
    void withSandbox(const std::stop_token& stop, const std::function<void(lua_State*)>& work) {
        const bool fresh = !sandbox_ || halt_.stop_requested();
        if (fresh) {
            halt_ = {};
            sandbox_.emplace(
                script::Sandbox::Settings{seed_, limits_.memoryBytes, halt_.get_token(), {}, limits_.steps});
        }
        const script::Deadline deadline(limits_.seconds, stop);
        const std::stop_callback relay(deadline.token(), [this] { halt_.request_stop(); });
        try {
            if (fresh) {
                sandbox_->protect([](lua_State* lua) { script::declare(lua, scriptGameClass()); });
                sandbox_->run(bytes_);
            }
            sandbox_->protect(work);
        } catch (const script::Failure& failure) {
            sandbox_.reset();
            if (stop.stop_requested()) {
                throw Cancelled();
            }
            throw forfeitFor(failure);
        }
    }

    [[nodiscard]] Forfeit forfeitFor(const script::Failure& failure) const {
        const std::string place = file_ + (failure.line > 0 ? ":" + std::to_string(failure.line) : "");
        if (failure.stopped) {
            return {Forfeit::Cause::Time,
                    Core::tr("its script was still running after %1 s, at %2").arg(limits_.seconds, place)};
        }
        return {Forfeit::Cause::ScriptError, Core::tr("its script failed at %1: %2").arg(place, failure.message())};
    }

    std::string file_;
    std::string bytes_;
    std::uint64_t seed_;
    ScriptLimits limits_;
    std::stop_source halt_;
    std::optional<script::Sandbox> sandbox_;
};

} // namespace

std::unique_ptr<Player> makeScriptPlayer(std::string file, std::string bytes, std::uint64_t seed, ScriptLimits limits) {
    return std::make_unique<ScriptPlayer>(std::move(file), std::move(bytes), seed, limits);
}

} // namespace steelyard::gomoku
