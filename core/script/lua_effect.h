#pragma once

// An effect's script in a sandbox of its own. docs/characters.md lists what it can call.

#include "core/equipment/effect.h"
#include "core/script/sandbox.h"

#include <array>

namespace steelyard::script {

/// What goes wrong in the script, an endless loop included, is thrown as an Error that names its file and line.
/// The content and the arena must outlive it.
class LuaEffect : public equipment::ActiveEffect {
public:
    /// Runs the script's top level. `seed` starts its math.random, and `stop` makes any call throw Cancelled.
    LuaEffect(const equipment::Content& content, Ref<equipment::Effect> effect, std::string_view bytes,
              equipment::Arena& arena, std::uint64_t seed = 1, std::stop_token stop = {},
              std::function<void(std::string_view)> print = {});

    void onEquip() override;
    void onAttack() override;
    void onHit(double damage, bool critical) override;
    void onTick(double seconds) override;
    void onKill() override;
    [[nodiscard]] bool ticks() const override { return hooks_[Tick] != 0; }

private:
    enum Hook { Equip, Attack, Hit, Tick, Kill, HookCount };

    void defineFunctions(lua_State* lua);
    void findHooks(lua_State* lua);
    void call(Hook hook, double number = 0, bool flag = false);
    [[noreturn]] void blame(const Failure& failure) const;

    const equipment::Content& content_;
    const equipment::Effect& effect_;
    equipment::Arena& arena_;
    Sandbox sandbox_;
    /// Places in Lua's registry; 0 where the script has no such function.
    std::array<int, HookCount> hooks_{};
};

} // namespace steelyard::script
