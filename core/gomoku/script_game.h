#pragma once

// A game as Lua sees it, in a player's script and in a test alike.

#include "core/gomoku/player.h"
#include "core/script/binding.h"

namespace steelyard::gomoku {

struct ScriptGame {
    Game game;
    std::uint64_t seed = 0;
    /// The pack's player that an argument names. Only a test has this.
    std::function<std::unique_ptr<Player>(lua_State*, int index)> playerAt;
};

/// To be declared, with any more members.
script::Class<ScriptGame> scriptGameClass();

} // namespace steelyard::gomoku
