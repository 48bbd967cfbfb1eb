#include "core/document/edit_check.h"

#include "core/document/layout.h"

namespace steelyard::inline editing {

namespace {

class Comparison {
public:
    Comparison(const Document& before, const Document& after, const Intent& intent)
        : before_(before), after_(after), intent_(intent) {}

    bool agree(const Node& old, const Node& now) {
        if (old.anchor.end != 0) {
            counterparts_[&old] = &now;
        }
        if (const auto intended = intent_.values.find(&old); intended != intent_.values.end()) {
            counterparts_[&old] = &now;
            return valueOf(after_, now) == intended->second;
        }
        if (old.target != nullptr) {
            return (now.target != nullptr && followsAnchor(*old.target, *now.target)) ||
                   valueOf(before_, old) == valueOf(after_, now);
        }
        return old.kind == now.kind && old.style == now.style && old.text == now.text &&
               std::ranges::equal(old.children, now.children,
                                  [&](const Node* left, const Node* right) { return agree(*left, *right); });
    }

private:
    /// Whether an alias still stands for the same place, which has been compared already.
    [[nodiscard]] bool followsAnchor(const Node& old, const Node& now) const {
        if (const auto known = counterparts_.find(&old); known != counterparts_.end()) {
            return known->second == &now;
        }
        return intent_.changesInside && std::ranges::any_of(intent_.values, [&](const auto& change) {
                   return isWithin(old, *change.first) && isWithin(now, *counterparts_.at(change.first));
               });
    }

    const Document& before_;
    const Document& after_;
    const Intent& intent_;
    std::map<const Node*, const Node*> counterparts_;
};

} // namespace

bool fulfils(const Document& before, const Document& after, const Intent& intent) {
    Comparison comparison(before, after, intent);
    return !after.fault() && std::ranges::equal(before.roots(), after.roots(), [&](const Node* old, const Node* now) {
        return comparison.agree(*old, *now);
    });
}

} // namespace steelyard::inline editing
