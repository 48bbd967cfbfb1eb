#include "tests/document/awkward_yaml.h"

#include <array>

namespace steelyard::testing {

namespace {

class Generator {
public:
    Generator(Dice& random, bool anchors) : random_(random), anchors_(anchors), step_(1 + below(random, 4)) {}

    std::string scalar() {
        constexpr std::array scalars{"1",      "1",       "010",        "80%",           "-2.5", "no",  "two words",
                                     "锋利😀", "'it''s'", "\"a, [b]\"", "\"tab\\t\\n\"", "''",   "a#b", "'x: y'"};
        return pick(random_, scalars);
    }

    std::string flow(std::size_t indent, int depth) {
        if (depth <= 0 || oneIn(3)) {
            return !names_.empty() && oneIn(5) ? "*" + pick(random_, names_) + " " : scalar();
        }
        const bool isMap = oneIn(2);
        const bool lines = oneIn(4);
        const std::string padding = oneIn(4) ? " " : "";
        std::string text = isMap ? "{" : "[";
        const std::size_t count = below(random_, 4);
        for (std::size_t index = 0; index < count; ++index) {
            const bool breaks = lines && !oneIn(6);
            text += breaks ? comment() + newLine(indent + step_) : "";
            text += breaks ? commentAbove(indent + step_) : (index == 0 ? padding : " ");
            text += isMap || oneIn(5) ? key(index) + ": " : "";
            text += isMap && oneIn(10) ? "" : flow(indent + step_, depth - 1);
            text += index + 1 < count || oneIn(5) ? "," : "";
        }
        text += lines ? comment() + newLine(indent + 1) : padding;
        return text + (isMap ? "}" : "]");
    }

    std::string block(std::size_t indent, int depth, bool isMap) {
        const bool spaced = oneIn(4);
        std::string text = isMap && !maps_.empty() && oneIn(4) ? "<<: *" + pick(random_, maps_) + newLine(indent) : "";
        for (std::size_t index = 0, count = 1 + below(random_, 4); index < count; ++index) {
            if (index > 0) {
                text += spaced || oneIn(12) ? "\n" : "";
                text += newLine(indent) + commentAbove(indent);
            }
            text += isMap ? key(index) + ":" : "-";
            text += blockValue(indent, depth - 1, isMap);
        }
        return text;
    }

private:
    bool oneIn(std::uint64_t count) { return below(random_, count) == 0; }
    static std::string newLine(std::size_t indent) { return "\n" + std::string(indent, ' '); }
    std::string comment() { return oneIn(4) ? "  #c" + std::to_string(++count_) + "." : ""; }
    std::string commentAbove(std::size_t indent) {
        return oneIn(5) ? "#c" + std::to_string(++count_) + "." + newLine(indent) : "";
    }

    std::string key(std::size_t index) {
        const std::string name = std::array{"a", "名", "long_key", "4"}.at(index);
        return oneIn(8) ? "'" + name + "'" : name;
    }

    std::string blockValue(std::size_t indent, int depth, bool underKey) {
        const std::string name = anchors_ && oneIn(6) ? "n" + std::to_string(++count_) : "";
        std::string text = name.empty() ? "" : " &" + name;
        const std::uint64_t form = below(random_, depth > 0 ? 12 : 6);
        const std::size_t inner = indent + step_;
        if (form == 0 && (underKey || name.empty())) {
            // yaml-cpp misreads text over several lines after a dash and an anchor.
            text += pick(random_, std::array{" |", " >-", " |-", " >", " one"}) + newLine(inner) + "some text" +
                    newLine(inner) + "more";
        } else if (form == 1 && underKey) {
            text += comment();
        } else if (form < 6) {
            text += " " + (name.empty() ? flow(indent, 2) : "[" + flow(indent, 1) + "]");
            text += comment();
        } else if (!underKey && name.empty() && !oneIn(5)) {
            text += " " + block(indent + 2, depth, form < 10);
        } else {
            const std::size_t column = underKey && form == 11 ? indent : inner;
            text += comment() + newLine(column);
            text += commentAbove(column);
            text += block(column, depth, form < 10);
        }
        if (!name.empty()) {
            names_.push_back(name);
            if (form >= 6 && form < 10) {
                maps_.push_back(name);
            }
        }
        return text;
    }

    Dice& random_;
    bool anchors_;
    std::size_t step_;
    int count_ = 0;
    std::vector<std::string> names_;
    std::vector<std::string> maps_;
};

} // namespace

std::vector<std::string> awkwardFiles() {
    return {R"(%YAML 1.1
---
#c1.
x-common: &common {type: k, weight: 10, tiers: &tiers {t: {}}}   #c2.
x-more: &more
    level: !!int 3
    tags:
    - a
    -   b: 1
        c: [two_handed: 0, any: 5]
affixes:

    #c3.

    #c4.
    sharp: *common
    heavy: {<<: *common, weight: 30}
#c5.
    both:
        name: "wrapped
          text"
        <<: [*more, *common]
        tiers: *tiers
            #c6.
    blank:
    notes: |+
        kept

    last: ~
...
)",
            R"({
  "a": [1,2,{"b":"c"}],
  "d": {
    "e": [
      [], {}, #c1.
      "f"
    ]
  }
})",
            R"(  - - - 1
      - 2
    - [ a, b,
        c ]
  -
    k: v
  - #c1.
    k:
      plain on
      its own lines
  - [ x
    , y
    ]
  - >
    folded)",
            "#c1.", "{}"};
}

std::string randomFile(Dice& random) {
    std::string text = Generator(random, true).block(0, 3, true);
    text += below(random, 4) == 0 ? "" : "\n";
    if (below(random, 4) == 0) {
        for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 2)) {
            text.insert(at, "\r");
        }
    }
    return text;
}

std::string randomValue(Dice& random) {
    Generator generator(random, false);
    switch (below(random, 6)) {
    case 0:
        return generator.flow(0, 2);
    case 1:
        return generator.block(0, 2, below(random, 3) > 0) + "\n";
    case 2:
        return pick(random, std::array{"", "min(a, b)", "|\n  one\n  two\n", "a]", "~", "'~'"});
    default:
        return generator.scalar();
    }
}

} // namespace steelyard::testing
