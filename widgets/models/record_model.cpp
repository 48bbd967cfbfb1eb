#include "widgets/models/record_model.h"

#include "core/pack/record_batch.h"
#include "core/pack/scalar_reader.h"
#include "widgets/models/field_heading.h"
#include "widgets/session/record_edits.h"
#include "widgets/text.h"

namespace steelyard::widgets {
namespace {

const Type& typeAt(const Path& path) {
    return *typeSteps(path).back().type;
}

Path nextItem(const PackSession& session, const Path& list) {
    const Value* items = session.find(list);
    const bool isList = items != nullptr && items->node->kind == Node::Kind::List;
    return list / (isList ? items->node->children.size() : std::size_t{items != nullptr});
}

/// The type of the keys that can be typed into a collection; null for a list.
const Type* keyTypeOf(const Type& collection) {
    static const Type studioKey;
    return collection.kind == Kind::Record ? &studioKey : collection.key.get();
}

/// Throws Error if it cannot be one.
std::string keyOfTyped(const QString& typed, const Type& collection) {
    std::string key = typed.trimmed().toStdString();
    key.insert(0, collection.kind == Kind::Record && !isStudioKey(key) ? "x-" : "");
    if (collection.kind == Kind::PathMap) {
        static_cast<void>(typeSteps(Path::parse(key)));
    } else if (!collection.hasDottedKeys()) {
        checkId(key);
    }
    return key;
}

} // namespace

void RecordModel::setRecord(Path record) {
    record_ = std::move(record);
    refresh();
}

std::vector<PathModel::Heading> RecordModel::headings() const {
    return {{tr("Field")}, {tr("Value")}};
}

std::vector<PathModel::Row> RecordModel::rows() const {
    const Value* value = record_.empty() ? nullptr : session().find(record_);
    return value != nullptr ? rowsUnder(record_, *value->type) : std::vector<Row>{};
}

std::vector<PathModel::Row> RecordModel::rowsUnder(const Path& path, const Type& type) const {
    std::vector<Row> found;
    if (!type.isCompound()) {
        return found;
    }
    found.reserve(type.fields.size());
    for (const Field& field : type.fields) {
        found.push_back({path / field.key, rowsUnder(path / field.key, field.type)});
    }
    const Value* value = session().find(path);
    if (type.kind == Kind::Record && value != nullptr && value->node != nullptr) {
        for (const Entry& entry : value->node->entries()) {
            if (isStudioKey(entry.key->text)) {
                found.push_back({path / entry.key->text});
            }
        }
    }
    for (const Value* child : type.element&& value != nullptr ? value->children : std::vector<const Value*>{}) {
        if (!child->step.empty()) {
            found.push_back({path / child->step, rowsUnder(path / child->step, *type.element)});
        }
    }
    if (type.element || type.field("notes") != nullptr) {
        found.push_back({path / ""});
    }
    return found;
}

Cell RecordModel::addCell(const Path& collection, int column) const {
    const Type& type = typeAt(collection);
    if (column != KeyColumn) {
        return {};
    }
    const Type* typed = keyTypeOf(type) != nullptr ? keyTypeOf(type) : type.element.get();
    const QString text = type.kind == Kind::Record ? tr("+ Own Field") : tr("+ Add");
    return {.text = type.kind == Kind::Weight ? tr("+ Tag") : text,
            .tip = type.kind == Kind::Record ? tr("The studio's own data, under a key that begins with x-") : QString(),
            .type = typed->kind == Kind::Record ? nullptr : typed,
            .muted = true};
}

Cell RecordModel::cell(const Path& row, int column) const {
    if (isAddRow(row)) {
        return addCell(row.parent(), column);
    }
    if (column == ValueColumn) {
        return valueCell(session(), row);
    }
    const TypedStep step = typeSteps(row).back();
    if (step.field != nullptr) {
        return {
            .text = fieldHeading(*step.field), .tip = shown(step.field->help), .muted = session().find(row) == nullptr};
    }
    const QString key = qt(row.back());
    return {.text = key, .tip = key, .type = keyTypeOf(*step.container), .editText = key};
}

bool RecordModel::type(const Path& row, int column, const QString& typed) {
    if (column == ValueColumn) {
        return PathModel::type(row, column, typed);
    }
    return !typed.trimmed().isEmpty() &&
           attempt(session(), [&] { return isAddRow(row) ? addTyped(row.parent(), typed) : changeKey(row, typed); });
}

bool RecordModel::addTyped(const Path& collection, const QString& typed) {
    const Type& type = typeAt(collection);
    if (keyTypeOf(type) == nullptr) {
        const Path item = nextItem(session(), collection);
        return make(item, [&](Draft& draft) { draft.set(item, yamlOfTyped(typed, *type.element)); });
    }
    const Path entry = collection / keyOfTyped(typed, type);
    if (nodeAt(*session().pack(), entry) != nullptr) {
        Q_EMIT added(entry);
        return true;
    }
    return make(entry, [&](Draft& draft) {
        if (type.kind != Kind::PathMap) {
            draft.set(entry, type.element ? startingValue(session(), entry, *type.element) : "''");
            return;
        }
        // A what-if starts by changing nothing.
        const Path target = Path::parse(entry.back());
        const Type* targetType = typeSteps(target).back().type;
        const bool known = draft.has(target) || (target.size() > 2 && session().find(target.parent()) != nullptr &&
                                                 typeSteps(target).back().field != nullptr);
        const std::string now = known ? draft.get(target) : "";
        draft.set(entry, !now.empty() || targetType == nullptr ? now : startingValue(session(), target, *targetType));
    });
}

bool RecordModel::changeKey(const Path& row, const QString& typed) {
    const Type& collection = typeAt(row.parent());
    const Path renamed = row.parent() / keyOfTyped(typed, collection);
    if (collection.declares) {
        Q_EMIT renameWanted(row, qt(renamed.back()));
        return true;
    }
    const bool done = session().edit(tr("Change the key %1").arg(qt(row.str())), [&](Draft& draft) {
        if (renamed != row && draft.has(renamed)) {
            throw Error(Core::tr("%1 exists already").arg(renamed.str()));
        }
        draft.changeKey(row, renamed.back());
    });
    if (done) {
        Q_EMIT added(renamed);
    }
    return done;
}

bool RecordModel::addItem(const Path& list) {
    const Path item = nextItem(session(), list);
    return make(item, [&](Draft& draft) { draft.set(item, startingValue(session(), item, *typeAt(list).element)); });
}

bool RecordModel::duplicateItem(const Path& item) {
    const Path last = nextItem(session(), item.parent());
    const std::size_t position = positionOf(item.back()).value_or(0) + 1;
    return make(item.parent() / position, [&](Draft& draft) {
        draft.set(last, draft.get(item));
        draft.move(last, position);
    });
}

bool RecordModel::make(const Path& path, const PackSession::Change& change) {
    const bool done = session().edit(tr("Add %1").arg(qt(path.str())), change);
    if (done) {
        Q_EMIT added(path);
    }
    return done;
}

} // namespace steelyard::widgets
