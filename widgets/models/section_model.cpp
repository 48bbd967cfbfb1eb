#include "widgets/models/section_model.h"

#include "core/document/node_text.h"
#include "core/pack/scalar_reader.h"
#include "core/support/numbers.h"
#include "widgets/models/field_heading.h"
#include "widgets/session/record_edits.h"
#include "widgets/text.h"

#include <QRegularExpression>

#include <set>

namespace steelyard::widgets {
namespace {

/// The words of a value that its cell shows; what is nested deeper is the inspector's.
void appendShownWords(std::string& words, const Value& value) {
    words.append(value.text).append(" ");
    for (const Value* child : value.children) {
        words.append(value.type->kind == Kind::List ? "" : child->step + ' ').append(child->text).append(" ");
    }
}

} // namespace

SectionModel::SectionModel(PackSession& session, const Field& section) : PathModel(session), section_(section) {}

const std::vector<const Value*>& SectionModel::records() const {
    static const std::vector<const Value*> none;
    const Value* section = session().find({section_.key});
    return section != nullptr ? section->children : none;
}

int SectionModel::columnOf(std::string_view field) const {
    const auto found = std::ranges::find_if(keys_, [&](const std::string& key) { return sameId(key, field); });
    return found == keys_.end() ? 0 : static_cast<int>(found - keys_.begin());
}

Qt::ItemFlags SectionModel::flags(const QModelIndex& index) const {
    // Qt asks this of every cell of a selected column, which must not be worked out for that.
    const Field* field =
        index.isValid() && index.column() < std::ssize(keys_) ? fieldOf(keyOf(index.column())) : nullptr;
    return field == nullptr || field->type.kind == Kind::Flag
               ? PathModel::flags(index)
               : Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable;
}

std::vector<PathModel::Heading> SectionModel::headings() const {
    if (keys_.empty()) {
        keys_ = section_.type.element->fieldKeys();
        // Notes are long and seldom filled in.
        std::ranges::stable_partition(keys_, [](const std::string& key) { return key != "notes"; });
    }
    // A column stays when its last value is cleared.
    for (const Value* record : records()) {
        const std::vector<const Node*>& written = record->node->children;
        const bool hasMore = record->node->kind == Node::Kind::Map && written.size() != 2 * record->children.size();
        for (const Entry& entry : hasMore ? record->node->entries() : std::vector<Entry>{}) {
            if (isStudioKey(entry.key->text) && !sameId(keyOf(columnOf(entry.key->text)), entry.key->text)) {
                keys_.push_back(entry.key->text);
            }
        }
    }
    std::vector<Heading> all;
    for (const std::string& key : keys_) {
        const Field* field = fieldOf(key);
        all.push_back(field != nullptr ? Heading{fieldHeading(*field), shown(field->help)}
                                       : Heading{qt(key), tr("The studio's own data")});
    }
    return all;
}

std::vector<PathModel::Row> SectionModel::rows() const {
    std::vector<Row> all;
    all.reserve(records().size());
    for (const Value* record : records()) {
        if (hidden_.empty() || !hidden_.contains(record->step)) {
            all.push_back({{section_.key, record->step}});
        }
    }
    return all;
}

Cell SectionModel::cell(const Path& row, int column) const {
    return valueCell(session(), row / keyOf(column));
}

Cell SectionModel::rowHeading(const Path& row) const {
    return {.text = qt(row.back()), .tip = qt(row.str())};
}

PathModel::SortKey SectionModel::contentOf(const Value& record, const std::string& key) const {
    const Field* field = fieldOf(key);
    std::string words = field != nullptr ? field->fallback : "";
    if (const Value* value = record.child(key)) {
        appendShownWords(words.erase(), *value);
    } else if (const Node* node = field == nullptr ? entryValue(*record.node, key) : nullptr) {
        words = node->kind == Node::Kind::Scalar ? node->text : flowText(*node);
    }
    if (field != nullptr && field->type.kind == Kind::Flag) {
        const bool set = parseFlag(words).value_or(false);
        return {set ? 1 : 0, set ? "true" : "false"};
    }
    return {field == nullptr || takesNumber(field->type) ? parseShare(words) : std::nullopt, qt(trimmed(words))};
}

PathModel::SortKey SectionModel::sortKey(const Path& row, int column) const {
    const Value* record = session().find(row);
    return record != nullptr ? contentOf(*record, keyOf(column)) : SortKey{};
}

std::string SectionModel::keyNamed(const QString& name) const {
    const auto found = std::ranges::find_if(keys_, [&](const std::string& key) {
        const Field* field = fieldOf(key);
        return name.compare(qt(key), Qt::CaseInsensitive) == 0 ||
               name.compare(field != nullptr ? fieldHeading(*field) : heading(key), Qt::CaseInsensitive) == 0;
    });
    return found != keys_.end() ? *found : "";
}

std::function<bool(const Value&)> SectionModel::testFor(const QString& word) const {
    static const QRegularExpression comparison("^([^:<>=]+)(<=|>=|[:<>=])(.*)$");
    const QRegularExpressionMatch match = comparison.match(word);
    const std::string key = keyNamed(match.captured(1));
    if (key.empty()) {
        return [word](const Value& record) {
            std::string words = record.step + ' ';
            for (const Value* field : record.children) {
                appendShownWords(words, *field);
            }
            return qt(words).contains(word, Qt::CaseInsensitive);
        };
    }
    const auto bound = parseShare(yamlOfTyped(match.captured(3), {.kind = Kind::Number}));
    return [this, key, bound, sign = match.captured(2), wanted = match.captured(3)](const Value& record) {
        const SortKey content = contentOf(record, key);
        if (sign != ":" && bound && content.number) {
            return sign.contains(*content.number < *bound ? '<' : (*content.number > *bound ? '>' : '='));
        }
        if (sign == "=") {
            return content.text.compare(wanted, Qt::CaseInsensitive) == 0;
        }
        return wanted.isEmpty() || (sign == ":" && content.text.contains(wanted, Qt::CaseInsensitive));
    };
}

void SectionModel::takeFilter(const QStringList& words) {
    hidden_.clear();
    for (const QString& word : words) {
        const auto passes = testFor(word);
        for (const Value* record : records()) {
            if (!hidden_.contains(record->step) && !passes(*record)) {
                hidden_.insert(record->step);
            }
        }
    }
}

bool SectionModel::hasHeadings(const TextGrid& grid) {
    return grid.size() > 1 && grid.front().size() > 1 &&
           grid.front().front().trimmed().compare("id", Qt::CaseInsensitive) == 0;
}

std::vector<CellEdit> SectionModel::editsOfRecords(TextGrid grid) const {
    std::vector<std::string> keys = keys_;
    if (hasHeadings(grid)) {
        keys.clear();
        for (const QString& name : grid.takeFirst().mid(1)) {
            const std::string given = name.trimmed().toStdString();
            if (keys.emplace_back(isStudioKey(given) ? given : keyNamed(qt(given))).empty()) {
                throw Error(withNearest(Core::tr("%1 has no field '%2'").arg(section_.key, given), given, keys_));
            }
        }
    }
    if (grid.front().size() - 1 > std::ssize(keys)) {
        throw Error(Core::tr("the clipboard has %1 columns, and a record has only an ID and %2 fields")
                        .arg(grid.front().size(), keys.size()));
    }
    std::vector<CellEdit> edits;
    std::set<std::string, IdLess> seen;
    int added = 0;
    for (const QStringList& line : grid) {
        const Path record{section_.key, unguardedText(line.front()).trimmed().toStdString()};
        if (line.join("").trimmed().isEmpty()) {
            continue;
        }
        checkId(record.back());
        if (!seen.insert(record.back()).second) {
            throw Error(Core::tr("the clipboard has two rows for '%1'").arg(record.back()));
        }
        const bool isNew = session().find(record) == nullptr;
        if (isNew) {
            edits.push_back({record, startingValue(session(), record, *section_.type.element, added++)});
        }
        for (qsizetype column = 1; column < line.size(); ++column) {
            const Cell target = valueCell(session(), record / keys[column - 1]);
            const Field* field = fieldOf(keys[column - 1]);
            if (auto edit = pastedEdit(target, line[column])) {
                edits.push_back(std::move(*edit));
            } else if (isNew && field != nullptr && !field->required) {
                // It says the default, whatever a new record would start with.
                edits.push_back({target.path, {}});
            }
        }
    }
    return edits;
}

} // namespace steelyard::widgets
