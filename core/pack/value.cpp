#include "core/pack/value.h"

#include "core/support/ids.h"

#include <algorithm>

namespace steelyard {
namespace {

/// The deepest value along the path, and how many steps lead to it.
std::pair<const Value*, std::size_t> descend(const Value& from, const Path& path) {
    const Value* value = &from;
    std::size_t used = 0;
    while (used < path.size()) {
        const Value* next = nullptr;
        std::size_t end = used + 1;
        if (value->type->hasDottedKeys()) {
            Path key;
            for (end = path.size() + 1; next == nullptr && --end > used;) {
                key.steps.assign(path.steps.begin() + used, path.steps.begin() + end);
                next = value->child(key.str());
            }
        } else {
            next = value->child(path[used]);
        }
        if (next == nullptr) {
            break;
        }
        value = next;
        used = end;
    }
    return {value, used};
}

} // namespace

Path Value::path() const {
    return parent == nullptr ? Path{} : parent->path() / step;
}

const Value* Value::child(std::string_view name) const {
    const bool sorted = type->kind == Kind::Map && !type->ordered;
    const auto found = sorted ? std::ranges::lower_bound(children, name, IdLess{}, &Value::step)
                              : std::ranges::find_if(children, [&](const Value* c) { return sameId(c->step, name); });
    return found != children.end() && sameId((*found)->step, name) ? *found : nullptr;
}

const Value* Value::find(const Path& below) const {
    const auto [value, used] = descend(*this, below);
    return used == below.size() ? value : nullptr;
}

const Value& Value::nearest(const Path& below) const {
    return *descend(*this, below).first;
}

std::vector<std::string> Value::childSteps() const {
    std::vector<std::string> steps(children.size());
    std::ranges::transform(children, steps.begin(), &Value::step);
    return steps;
}

} // namespace steelyard
