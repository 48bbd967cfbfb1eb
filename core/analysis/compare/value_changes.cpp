#include "core/analysis/compare/value_changes.h"

#include "core/analysis/search/dials.h"

#include "core/equipment/codes.h"
#include "core/support/numbers.h"

#include <fmt/format.h>

#include <array>
#include <span>

namespace steelyard {
namespace {

using Children = std::vector<const Value*>;

/// A list of IDs or tags, whose order means nothing.
bool isSet(const Type& type) {
    return type.kind == Kind::List && (type.element->kind == Kind::Reference || type.element->kind == Kind::Word);
}

bool isOrderedMap(const Type& type) {
    return type.kind == Kind::Weight || (type.kind == Kind::Map && type.ordered);
}

std::string keyOf(const Value& value) {
    return value.key != nullptr && value.key->type->kind != Kind::Text ? meaningOf(*value.key) : lowered(value.step);
}

std::string withoutSpaces(std::string_view text) {
    std::string bare = lowered(text);
    std::erase_if(bare, [](unsigned char letter) { return std::isspace(letter) != 0; });
    return bare;
}

std::string singleMeaning(const Value& value) {
    switch (value.type->kind) {
    case Kind::Text:
    case Kind::Script:
        return value.node->text;
    case Kind::Flag:
        return value.number != 0 ? "true" : "false";
    case Kind::LevelRange:
    case Kind::BoardSize:
        return value.number == value.second ? exactText(value.number)
                                            : fmt::format("{}-{}", value.number, value.second);
    default:
        const auto number = plainNumberOf(value);
        return number ? exactText(*number) : withoutSpaces(value.text);
    }
}

/// What a field means when it is left out, if that can be written down.
std::optional<std::string> defaultOf(const Field& field) {
    if (!field.fallback.empty()) {
        return withoutSpaces(field.fallback);
    }
    return field.type.kind == Kind::Record ? std::optional<std::string>("{}") : std::nullopt;
}

/// A renamed tier writes down the weight that its old ID gave it.
bool mayChangeInRename(std::string_view field) {
    return field == "code" || field == "name" || field == "weight";
}

/// With `anonymous`, what a rename may change is left out.
std::string compoundMeaning(const Value& value, bool anonymous) {
    std::vector<std::string> parts;
    for (const Value* child : value.children) {
        const std::string meaning = meaningOf(*child);
        if (value.type->kind == Kind::List) {
            parts.push_back(meaning);
        } else if (child->field == nullptr ||
                   (meaning != defaultOf(*child->field) && !(anonymous && mayChangeInRename(child->step)))) {
            parts.push_back(keyOf(*child) + ": " + meaning);
        }
    }
    if (value.type->kind == Kind::Weight && value.children.size() == 1 && sameId(value.children[0]->step, "any")) {
        return meaningOf(*value.children[0]);
    }
    if (isSet(*value.type) || (value.type->kind != Kind::List && !isOrderedMap(*value.type))) {
        std::ranges::sort(parts);
    }
    return value.type->kind == Kind::List ? fmt::format("[{}]", fmt::join(parts, ", "))
                                          : fmt::format("{{{}}}", fmt::join(parts, ", "));
}

std::string cutShort(std::string text) {
    std::size_t end = 60;
    if (text.size() <= end) {
        return text;
    }
    while (continuesCodePoint(text[end])) {
        --end;
    }
    return text.substr(0, end) + "...";
}

class ValueComparer {
public:
    ValueComparer(const Pack& before, const Pack& after) : before_(before), after_(after) {}

    std::vector<ValueChange> changes() && {
        compare(&before_.root(), &after_.root());
        for (std::size_t place = 0; place < changes_.size(); ++place) {
            places_.try_emplace(changes_[place].path.str(), place);
        }
        compareNumbering("code");
        compareNumbering("bit");
        return std::move(changes_);
    }

private:
    static std::optional<std::string> shown(const Value* value, const Field* field) {
        if (value == nullptr) {
            return field != nullptr && !field->fallback.empty() ? std::optional(field->fallback) : std::nullopt;
        }
        return cutShort(value->node->kind == Node::Kind::Scalar ? value->node->text : meaningOf(*value));
    }

    void compare(const Value* old, const Value* now) {
        if (old == nullptr && now == nullptr) {
            return;
        }
        const Value& either = now != nullptr ? *now : *old;
        const auto hasParts = [](const Value* value) {
            return value->type->isCompound() && !isSet(*value->type) &&
                   (value->node == nullptr || !plainNumberOf(*value));
        };
        if (old != nullptr && now != nullptr && hasParts(old) && hasParts(now)) {
            return either.type->kind == Kind::List ? compareItems(old->children, now->children)
                                                   : compareEntries(*old, *now);
        }
        const auto meaning = [&](const Value* value) -> std::optional<std::string> {
            if (value != nullptr) {
                return meaningOf(*value);
            }
            return either.field != nullptr ? defaultOf(*either.field) : std::nullopt;
        };
        if (meaning(old) != meaning(now)) {
            changes_.push_back({either.path(), shown(old, either.field), shown(now, either.field)});
        } else if (either.type->kind == Kind::Script &&
                   before_.sources().script(either.node->text) != after_.sources().script(either.node->text)) {
            changes_.push_back({either.path(), either.node->text, Core::tr("%1, edited").arg(either.node->text)});
        }
    }

    /// An item that is added or removed does not make all that follow it look changed.
    void compareItems(std::span<const Value* const> old, std::span<const Value* const> now) {
        while (!old.empty() && !now.empty() && meaningOf(*old.back()) == meaningOf(*now.back())) {
            old = old.first(old.size() - 1);
            now = now.first(now.size() - 1);
        }
        for (std::size_t index = 0; index < std::max(old.size(), now.size()); ++index) {
            compare(index < old.size() ? old[index] : nullptr, index < now.size() ? now[index] : nullptr);
        }
    }

    void compareEntries(const Value& old, const Value& now) {
        // A weight may list a tag twice; the first wins.
        std::map<std::string, std::array<const Value*, 2>> pairs;
        const std::array sides{&old, &now};
        for (const std::size_t side : {0, 1}) {
            for (const Value* child : sides[side]->children | std::views::reverse) {
                pairs[keyOf(*child)][side] = child;
            }
        }
        for (const auto& [key, pair] : pairs) {
            compare(pair[0], pair[1]);
        }
        if (!isOrderedMap(*now.type)) {
            return;
        }
        std::array<std::vector<std::string>, 2> orders;
        for (const std::size_t side : {0, 1}) {
            for (const Value* child : sides[side]->children) {
                if (pairs[keyOf(*child)][1 - side] != nullptr) {
                    orders[side].push_back(keyOf(*child));
                }
            }
        }
        if (orders[0] != orders[1]) {
            changes_.push_back({now.path(), Core::tr("in the order %1").arg(listOf(orders[0])),
                                Core::tr("in the order %1").arg(listOf(orders[1]))});
        }
    }

    static void gatherHolders(const Value& value, std::string_view key, std::map<double, const Value*>& holders) {
        if (value.type->field(key) != nullptr) {
            const Value* written = value.child(key);
            holders[written != nullptr ? written->number : equipment::defaultCode(value.path())] = &value;
        }
        for (const Value* child : value.type->kind == Kind::PathMap ? Children{} : value.children) {
            gatherHolders(*child, key, holders);
        }
    }

    /// Saves and shipped masks hold these numbers, so each must go on meaning the same thing.
    void compareNumbering(std::string_view key) {
        std::map<double, const Value*> olds;
        std::map<double, const Value*> news;
        gatherHolders(before_.root(), key, olds);
        gatherHolders(after_.root(), key, news);
        for (const auto& [number, old] : olds) {
            const Value* heir = news.contains(number) ? news.at(number) : nullptr;
            if (heir == nullptr) {
                markBreaking(old->path() / key, Core::tr("%1 %2 of %3 is removed").arg(key, number, old->path().str()));
            } else if (heir->path() != old->path() && !isRename(*old, *heir, key)) {
                markBreaking(
                    old->path() / key,
                    Core::tr("%1 %2 of %3 is reused by %4").arg(key, number, old->path().str(), heir->path().str()));
            }
        }
    }

    [[nodiscard]] bool isRename(const Value& old, const Value& heir, std::string_view key) const {
        // Only a rename writes down the hash of an old path. Otherwise it takes more than two bare records to show one.
        const bool wasHashed = old.child(key) == nullptr;
        const bool hasSubstance = std::ranges::any_of(
            old.children, [&](const Value* part) { return part->step != key && !part->field->required; });
        return after_.root().find(old.path()) == nullptr && before_.root().find(heir.path()) == nullptr &&
               (wasHashed || hasSubstance) && compoundMeaning(old, wasHashed) == compoundMeaning(heir, wasHashed);
    }

    void markBreaking(const Path& path, Message why) {
        std::size_t place = changes_.size();
        for (std::size_t length = 1; length <= path.size(); ++length) {
            if (const auto found = places_.find(path.first(length).str()); found != places_.end()) {
                place = std::min(place, found->second);
            }
        }
        if (place == changes_.size()) {
            places_.try_emplace(changes_.emplace_back(ValueChange{path}).path.str(), place);
        }
        Message& breaking = changes_[place].breaking;
        breaking = breaking.empty() ? std::move(why) : Core::tr("%1; %2").arg(std::move(breaking), std::move(why));
    }

    const Pack& before_;
    const Pack& after_;
    std::vector<ValueChange> changes_;
    /// Of the first change at each path.
    IdMap<std::size_t> places_;
};

} // namespace

std::string meaningOf(const Value& value) {
    const bool isPlainWeight = value.type->kind == Kind::Weight && plainNumberOf(value);
    return value.type->isCompound() && !isPlainWeight ? compoundMeaning(value, false) : singleMeaning(value);
}

std::vector<ValueChange> changedValues(const Pack& before, const Pack& after) {
    return ValueComparer(before, after).changes();
}

} // namespace steelyard
