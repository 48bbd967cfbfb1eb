#include "core/analysis/search/dials.h"

#include "core/pack/content_checks.h"
#include "core/pack/draft.h"
#include "core/pack/scalar_reader.h"
#include "core/pack/schema_builder.h"

#include <span>

namespace steelyard {
namespace {

bool holdsNumbers(const Type& type) {
    return type.kind == Kind::Number || type.kind == Kind::Whole || type.kind == Kind::Formula ||
           type.kind == Kind::Weight || type.kind == Kind::BoardSize;
}

const Type& numberTypeOf(const Type& type) {
    return type.kind == Kind::Weight ? *type.element : type;
}

/// Null if it is not written. A plain weight is also the entry `any`.
const Value* writtenAt(const Pack& pack, const Path& path) {
    const Value* value = pack.root().find(path);
    const Value* weight = value == nullptr && sameId(path.back(), "any") ? pack.root().find(path.parent()) : nullptr;
    return weight != nullptr && weight->type->kind == Kind::Weight && plainNumberOf(*weight) ? weight : value;
}

void gatherReaders(const Value& value, const Node* node, std::vector<const Value*>& readers) {
    if (value.node == node && holdsNumbers(*value.type)) {
        readers.push_back(&value);
    }
    for (const Value* child : value.children) {
        gatherReaders(*child, node, readers);
    }
}

std::vector<const Value*> readersOf(const Pack& pack, const Dial& dial) {
    std::vector<const Value*> readers;
    if (const Value* value = writtenAt(pack, dial.path); value != nullptr && value->node->kind == Node::Kind::Scalar) {
        gatherReaders(pack.root(), value->node, readers);
    }
    return readers;
}

/// A number that the field can hold and does not hold now, so that writing it is a real edit.
double otherNumber(const Dial& dial) {
    const double first = std::clamp(1.0, dial.type->min, dial.type->max);
    if (dial.current != first) {
        return first;
    }
    return first + 1 <= dial.type->max ? first + 1 : (dial.type->min + first) / 2;
}

/// A tree of values that shares all but a few with another.
class Overlay {
public:
    explicit Overlay(const Value& root) : originals_(root), root_(own(root)) {}

    void set(const Value& original, double number) {
        Value& value = own(original);
        value.text = texts_.emplace_back(exactText(number));
        value.second = value.number = readNumber(value.text, numberTypeOf(*value.type));
        readScalar(value);
    }

    [[nodiscard]] const Value& root() const { return root_; }

private:
    Value& own(const Value& original) {
        const auto [place, isNew] = copies_.try_emplace(&original);
        Value& copy = place->second;
        if (isNew) {
            copy = {original.type,     original.field,  original.parent,  original.step, original.key,
                    original.children, original.source, original.keyNode, original.node};
            if (original.parent != nullptr) {
                *std::ranges::find(own(*originals_.find(original.path().parent())).children, &original) = &copy;
            }
        }
        return copy;
    }

    const Value& originals_;
    std::map<const Value*, Value> copies_;
    std::deque<std::string> texts_;
    const Value& root_;
};

} // namespace

std::optional<double> plainNumberOf(const Value& value) {
    if (!holdsNumbers(*value.type) || value.node->kind != Node::Kind::Scalar) {
        return std::nullopt;
    }
    return value.formula ? value.formula->constant() : value.number;
}

Dial Dial::at(const Pack& pack, const Path& path) {
    const TypedStep last = typeSteps(path).back();
    if (last.type == nullptr || !holdsNumbers(*last.type) || sameId(path[0], "studies") || sameId(path[0], "pack")) {
        throw UsageError(Core::tr("%1 is not a number of the game, so it cannot be varied").arg(path.str()));
    }
    Dial dial{path, &numberTypeOf(*last.type)};
    if (const Value* value = writtenAt(pack, path)) {
        dial.current = plainNumberOf(*value);
    } else if (last.field != nullptr) {
        dial.current = parseShare(last.field->fallback);
    }
    return dial;
}

void Dial::check(double number) const {
    try {
        readNumber(exactText(number), *type);
    } catch (const Error& error) {
        throw Error(Core::tr("%1 cannot be %2: %3").arg(path.str(), number, error.message()));
    }
}

Dials::Dials(const Pack& pack, std::vector<Dial> dials) : pack_(pack), dials_(std::move(dials)) {
    for (const Dial& dial : dials_) {
        if (std::ranges::count(dials_, dial.path, &Dial::path) > 1) {
            throw UsageError(Core::tr("%1 is varied twice").arg(dial.path.str()));
        }
        readers_.push_back(readersOf(pack, dial));
    }
    if (std::ranges::all_of(readers_, [](const auto& readers) { return readers.size() == 1; })) {
        return;
    }
    Draft draft(pack.sources());
    for (const Dial& dial : dials_) {
        draft.apply({{dial.path.str(), exactText(otherNumber(dial))}});
    }
    edited_ = Pack::read(draft.sources());
    // The stand-in numbers may upset the checks of the content, but what the schema refuses stays refused.
    if (const Reading reading = readValues(draft.sources()); !reading.errors.empty()) {
        throw UsageError(Core::tr("%1: %2").arg(reading.errors.front().path.str(), reading.errors.front().message));
    }
    for (std::size_t index = 0; index < dials_.size(); ++index) {
        readers_[index] = readersOf(*edited_, dials_[index]);
        if (readers_[index].empty()) {
            throw UsageError(Core::tr("%1 is replaced by another path that is varied").arg(dials_[index].path.str()));
        }
    }
}

Content Dials::contentAt(std::span<const double> numbers) const {
    Overlay overlay(edited_ ? edited_->root() : pack_.root());
    for (std::size_t index = 0; index < dials_.size(); ++index) {
        dials_[index].check(numbers[index]);
        for (const Value* reader : readers_[index]) {
            overlay.set(*reader, numbers[index]);
        }
    }
    Content content{.readScript = pack_.content().readScript};
    schema::assign(content, overlay.root());
    if (const std::vector<Problem> problems = findContentErrors(content); !problems.empty()) {
        throw Error(problems.front().message, problems.front().path);
    }
    return content;
}

} // namespace steelyard
