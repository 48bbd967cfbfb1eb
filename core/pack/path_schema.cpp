#include "core/pack/path_schema.h"

#include "core/support/error.h"
#include "core/support/ids.h"

namespace steelyard {
namespace {

/// A dotted key takes all the steps that are left, but for a last one that is a field of its value.
std::size_t dottedKeyEnd(const Path& path, std::size_t begin, const Type& element) {
    const bool endsInField = path.size() > begin + 1 && element.field(path.back()) != nullptr;
    return endsInField ? path.size() - 1 : path.size();
}

TypedStep stepInto(const Type& container, const Path& path, std::size_t at) {
    const std::string& key = path[at];
    if (container.kind == Kind::Record) {
        if (const Field* field = container.field(key)) {
            return {field->key, &container, &field->type, field};
        }
        if (isStudioKey(key)) {
            return {key, &container};
        }
        throw UsageError(withNearest(at == 0 ? Core::tr("there is no section '%1'").arg(key)
                                             : Core::tr("%1 has no field '%2'").arg(path.first(at).str(), key),
                                     key, container.fieldKeys()));
    }
    if (container.kind == Kind::BoardSize && positionOf(key)) {
        return {key};
    }
    if (!container.isCompound()) {
        throw UsageError(Core::tr("%1 is one value, with no '%2' inside it").arg(path.first(at).str(), key));
    }
    if (container.kind == Kind::List && !positionOf(key)) {
        throw UsageError(
            Core::tr("%1 is a list, whose items count from 0; '%2' is not one").arg(path.first(at).str(), key));
    }
    return {key, &container, container.element.get()};
}

} // namespace

std::vector<TypedStep> typeSteps(const Path& path) {
    if (path.empty()) {
        throw UsageError(Core::tr("a path is needed, such as affixes.fire_damage.weight"));
    }
    std::vector<TypedStep> steps;
    const Type* type = &packSchema();
    for (std::size_t at = 0; at < path.size(); ++at) {
        TypedStep step = type == nullptr ? TypedStep{path[at]} : stepInto(*type, path, at);
        if (type != nullptr && type->hasDottedKeys()) {
            for (const std::size_t end = dottedKeyEnd(path, at, *type->element); at + 1 < end;) {
                step.key += "." + path[++at];
            }
        }
        type = steps.emplace_back(std::move(step)).type;
    }
    return steps;
}

} // namespace steelyard
