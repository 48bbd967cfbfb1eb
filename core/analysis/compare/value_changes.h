#pragma once

#include "core/pack/pack.h"

namespace steelyard {

struct ValueChange {
    Path path;
    /// For people, and cut short. Nothing where the value is missing and has no default.
    std::optional<Message> before;
    std::optional<Message> after;
    /// Why saves or shipped masks may break; empty if they do not.
    Message breaking;
};

/// What two packs without errors say differently, by path. Spelling, comments, the order of records and files, and
/// writing down a default are no change. The studio's own `x-` data is not compared.
std::vector<ValueChange> changedValues(const Pack& before, const Pack& after);

/// One line that is the same for values that mean the same.
std::string meaningOf(const Value& value);

} // namespace steelyard
