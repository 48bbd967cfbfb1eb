#pragma once

// Lua's standard library, less what reaches outside, and with other code for what could not be stopped or would
// differ between runs. Private to the sandbox.

#include "core/script/binding.h"

namespace steelyard::script {

void openBindings(lua_State* lua);
/// The basic functions, `coroutine`, `math` and `utf8`.
void openBaseLibrary(lua_State* lua);
/// `table`, `pairs` and `next`.
void openTableLibrary(lua_State* lua);
void openStringLibrary(lua_State* lua);

/// Replaces a function of the table on top of the stack by one that calls `prepare` with its arguments first.
void precede(lua_State* lua, const char* name, void (*prepare)(lua_State*));

} // namespace steelyard::script
