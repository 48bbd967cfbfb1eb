#pragma once

// Why something never comes.

#include "core/equipment/conditions.h"
#include "core/equipment/pool.h"

namespace steelyard::equipment {

/// The drops of the wanted base and rarity, with their pools.
ItemSource wantedPart(const ItemSource& source, const Conditions& conditions);

/// By affix, whether any item of the source can have it.
std::vector<bool> possibleAffixes(const Content& content, const ItemSource& source);

/// For an affix or tier that no item of the source can have: the reason on the likeliest item that has any affixes.
/// With `onSuitedBase`, which is slower, a base that suits the affix comes first, as its reason tells more.
Message whyCannotRoll(const Content& content, const ItemSource& source, Ref<Affix> affix, bool onSuitedBase,
                      std::optional<int> tier = {});

/// Sentences that name the conditions on affixes that no item of the wanted base and rarity meets, and the rule that
/// is to blame. Unless it `isCertain` that there is no match, it names only affixes that cannot roll.
std::vector<Message> blameAffixes(const Content& content, const ItemSource& source, const Conditions& conditions,
                                  bool isCertain);

} // namespace steelyard::equipment
