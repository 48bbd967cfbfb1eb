#pragma once

#include "core/colony/content.h"
#include "core/equipment/content.h"
#include "core/gomoku/content.h"

#include <functional>

namespace steelyard {

struct PackHeader {
    /// The newest format that this version reads.
    static constexpr int newestFormat = 1;

    std::string name;
    std::string notes;
    int format = newestFormat;
};

/// The YAML text of a new value, by its path.
using WhatIf = IdMap<std::string>;

struct Variant : Named {
    WhatIf set;
};

struct Expectation {
    std::optional<double> min;
    std::optional<double> max;
    /// A number, a chance, a word, or `null`.
    std::optional<std::string> equals;
    std::optional<double> within;
    std::optional<double> change;
};

/// A saved question.
struct Study : Named {
    std::string run;
    std::string script;
    IdMap<std::vector<std::string>> with;
    IdMap<std::vector<std::string>> forEach;
    WhatIf set;
    Ref<Variant> variant;
    IdMap<Expectation> expect;
};

/// All that a pack says, typed, with its references resolved.
struct Content {
    PackHeader header;
    equipment::Content equipment;
    colony::Content colony;
    gomoku::Content gomoku;
    Records<Study> studies;
    Records<Variant> variants;
    /// Gives the bytes of one of the pack's Lua files, or throws Error. An analysis sees nothing else of the files.
    std::function<std::string(const std::string& name)> readScript;
};

} // namespace steelyard
