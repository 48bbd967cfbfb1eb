#include "widgets/models/record_model.h"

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
    found.reserve(type.fields.size());
    for (const Field& field : type.fields) {
        found.push_back({path / field.key, rowsUnder(path / field.key, field.type)});
    }
    if (type.element) {
        const Value* value = session().find(path);
        for (const Value* child : value != nullptr ? value->children : std::vector<const Value*>{}) {
            if (!child->step.empty()) {
                found.push_back({path / child->step, rowsUnder(path / child->step, *type.element)});
            }
        }
        found.push_back({path / ""});
    }
    return found;
}

Cell RecordModel::addCell(const Path& collection, int column) const {
    const Type& type = typeAt(collection);
    if (column != KeyColumn) {
        return {};
    }
    const Type* typed = type.key ? type.key.get() : type.element.get();
    return {.text = type.kind == Kind::Weight ? tr("+ Tag") : tr("+ Add"),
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
    const Field* field = typeSteps(row).back().field;
    return {.text = field != nullptr ? heading(field->key) : qt(row.back()),
            .tip = field != nullptr ? shown(field->help) : qt(row.back()),
            .muted = session().find(row) == nullptr};
}

bool RecordModel::type(const Path& row, int column, const QString& typed) {
    if (!isAddRow(row)) {
        return PathModel::type(row, column, typed);
    }
    const Path collection = row.parent();
    const Type& type = typeAt(collection);
    if (!type.key) {
        return add(nextItem(session(), collection), yamlOfTyped(typed, *type.element));
    }
    const Path entry = collection / typed.trimmed().toStdString();
    if (session().find(entry) != nullptr) {
        Q_EMIT added(entry);
        return true;
    }
    return add(entry, startingValue(session(), entry, *type.element));
}

bool RecordModel::addItem(const Path& list) {
    const Path item = nextItem(session(), list);
    return add(item, startingValue(session(), item, *typeAt(list).element));
}

bool RecordModel::add(const Path& path, const std::string& yaml) {
    const bool done = session().edit(tr("Add %1").arg(qt(path.str())), [&](Draft& draft) { draft.set(path, yaml); });
    if (done) {
        Q_EMIT added(path);
    }
    return done;
}

} // namespace steelyard::widgets
