#pragma once

// All that a game uses of Steelyard::core; docs/embedding.md is the guide. These headers, and those that they include,
// are the ones that are installed.

// A game may have included <windows.h>, whose macros take these names.
#pragma push_macro("min")
#pragma push_macro("max")
#undef min
#undef max

#include "core/colony/simulation.h"
#include "core/equipment/character.h"
#include "core/equipment/combat.h"
#include "core/equipment/dropper.h"
#include "core/equipment/eligibility.h"
#include "core/equipment/fight.h"
#include "core/equipment/item_codec.h"
#include "core/equipment/loadout.h"
#include "core/equipment/roller.h"
#include "core/equipment/share_code.h"
#include "core/equipment/tooltip.h"
#include "core/equipment/upgrade_rules.h"
#include "core/gomoku/brain.h"
#include "core/gomoku/engine.h"
#include "core/gomoku/human_player.h"
#include "core/gomoku/notation.h"
#include "core/gomoku/opening_file.h"
#include "core/gomoku/proof.h"
#include "core/gomoku/record.h"
#include "core/gomoku/script_player.h"
#include "core/gomoku/thinker.h"
#include "core/gomoku/timeline.h"
#include "core/pack/draft.h"
#include "core/pack/loading.h"
#include "core/script/deadline.h"
#include "core/script/lua_effect.h"

#pragma pop_macro("max")
#pragma pop_macro("min")
