#include "core/analysis/search/dials.h"

#include "core/colony/checks.h"
#include "core/equipment/checks.h"
#include "core/pack/content_checks.h"
#include "core/pack/draft.h"
#include "core/pack/scalar_reader.h"
#include "core/support/numbers.h"

#include <span>
#include <utility>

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

void gatherReaders(const Value& value, std::unordered_multimap<const Node*, const Value*>& readers) {
    if (value.node != nullptr && value.node->kind == Node::Kind::Scalar && holdsNumbers(*value.type)) {
        readers.emplace(value.node, &value);
    }
    for (const Value* child : value.children) {
        gatherReaders(*child, readers);
    }
}

/// Whether the value is a record of a section.
bool isTopRecord(const Value& value) {
    return value.parent->parent->parent == nullptr;
}

std::vector<Problem> errorsAfterChange(const Content& content, const Path& changed) {
    switch (packSchema().field(changed[0])->area) {
    case Area::Equipment:
        return equipment::findErrorsAfterChange(content.equipment, changed);
    case Area::Colony:
        return colony::findErrors(content.colony);
    default:
        return findContentErrors(content);
    }
}

void refuseFor(const std::vector<Problem>& problems) {
    if (!problems.empty()) {
        throw Error(problems.front().message, problems.front().path);
    }
}

/// A number that the field can hold and does not hold now, so that writing it is a real edit.
double otherNumber(const Dial& dial) {
    const double first = std::clamp(1.0, dial.type->min, dial.type->max);
    if (dial.current != first) {
        return first;
    }
    return first + 1 <= dial.type->max ? first + 1 : (dial.type->min + first) / 2;
}

/// Versions of some records, which share all but a few values with the pack's.
class Overlay {
public:
    void set(const Value& original, double number) {
        Value& value = own(original);
        value.text = texts_.emplace_back(exactText(number));
        value.second = value.number = readNumber(value.text, numberTypeOf(*value.type));
        readScalar(value);
    }

    [[nodiscard]] const std::vector<const Value*>& records() const { return records_; }

private:
    Value& own(const Value& original) {
        const auto [place, isNew] = copies_.try_emplace(&original);
        Value& copy = place->second;
        if (isNew) {
            copy = {original.type,     original.field,  original.parent,  original.step, original.key,
                    original.children, original.source, original.keyNode, original.node};
            if (isTopRecord(original)) {
                records_.push_back(&copy);
            } else {
                *std::ranges::find(own(*original.parent).children, &original) = &copy;
            }
        }
        return copy;
    }

    std::map<const Value*, Value> copies_;
    std::deque<std::string> texts_;
    std::vector<const Value*> records_;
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

DialBoard::DialBoard(const Pack& pack) : pack_(pack) {
    for (const Value* section : pack.root().children) {
        if (section->type->kind != Kind::Record) {
            gatherReaders(*section, readers_);
        }
    }
}

std::vector<const Value*> DialBoard::readersOf(const Dial& dial) const {
    const Value* value = writtenAt(pack_, dial.path);
    const auto [first, last] = readers_.equal_range(value != nullptr ? value->node : nullptr);
    std::vector<const Value*> readers;
    std::transform(first, last, std::back_inserter(readers), [](const auto& entry) { return entry.second; });
    return readers;
}

std::shared_ptr<const Content> DialBoard::contentWith(std::span<const Value* const> records) {
    std::unique_lock lock(mutex_);
    if (idle_.empty()) {
        idle_.push_back(&copies_.emplace_back(Copy{pack_.content()}));
    }
    Copy& copy = *idle_.back();
    idle_.pop_back();
    lock.unlock();
    const auto store = [&](const Value* record) { record->parent->field->store(&copy.content, *record); };
    std::ranges::for_each(std::exchange(copy.replaced, {}), store);
    for (const Value* record : records) {
        copy.replaced.push_back(pack_.root().find(record->path()));
        store(record);
    }
    return {&copy.content, [this, &copy](const Content* /*content*/) {
                const std::scoped_lock returning(mutex_);
                idle_.push_back(&copy);
            }};
}

Dials::Dials(std::shared_ptr<DialBoard> board, std::vector<Dial> dials)
    : dials_(std::move(dials)), faulty_(!board->pack().errors().empty()), board_(std::move(board)) {
    for (const Dial& dial : dials_) {
        if (std::ranges::count(dials_, dial.path, &Dial::path) > 1) {
            throw UsageError(Core::tr("%1 is varied twice").arg(dial.path.str()));
        }
        readers_.push_back(board_->readersOf(dial));
    }
    if (std::ranges::all_of(readers_, [](const auto& readers) { return readers.size() == 1; })) {
        return;
    }
    Draft draft(board_->pack().sources());
    for (const Dial& dial : dials_) {
        draft.apply({{dial.path.str(), exactText(otherNumber(dial))}});
    }
    edited_ = Pack::read(draft.sources());
    // The stand-in numbers may upset the checks of the content, but what the schema refuses stays refused.
    if (const Reading reading = readValues(draft.sources()); !reading.errors.empty()) {
        throw UsageError(Core::tr("%1: %2").arg(reading.errors.front().path.str(), reading.errors.front().message));
    }
    board_ = std::make_shared<DialBoard>(*edited_);
    for (std::size_t index = 0; index < dials_.size(); ++index) {
        readers_[index] = board_->readersOf(dials_[index]);
        if (readers_[index].empty()) {
            throw UsageError(Core::tr("%1 is replaced by another path that is varied").arg(dials_[index].path.str()));
        }
    }
}

std::shared_ptr<const Content> Dials::contentAt(std::span<const double> numbers) const {
    Overlay overlay;
    for (std::size_t index = 0; index < dials_.size(); ++index) {
        dials_[index].check(numbers[index]);
        for (const Value* reader : readers_[index]) {
            overlay.set(*reader, numbers[index]);
        }
    }
    std::shared_ptr<const Content> content = board_->contentWith(overlay.records());
    // A real edit may add a record, and its stand-in numbers may be at fault.
    if (faulty_ || edited_) {
        refuseFor(findContentErrors(*content));
    } else {
        for (const std::vector<const Value*>& readers : readers_) {
            refuseFor(errorsAfterChange(*content, readers.front()->path()));
        }
    }
    return content;
}

} // namespace steelyard
