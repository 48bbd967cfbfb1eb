#include "widgets/models/cell.h"

#include "core/support/numbers.h"
#include "widgets/session/pack_session.h"
#include "widgets/text.h"

#include <QLocale>

namespace steelyard::widgets {
namespace {

/// A node as YAML on one line.
std::string flowText(const Node& written, bool bracketed) {
    const Node& node = written.resolved();
    if (node.kind == Node::Kind::Scalar) {
        const bool needsQuotes = node.text.find_first_of(",[]{}") != std::string::npos;
        const std::string yaml = node.isBlank() ? "" : yamlOfText(node.text);
        const bool quoted = yaml.starts_with('"') || yaml.starts_with('\'');
        return needsQuotes && !quoted ? "'" + qt(node.text).replace("'", "''").toStdString() + "'" : yaml;
    }
    std::string text;
    if (node.kind == Node::Kind::Map) {
        for (const Entry& entry : node.entries()) {
            text += (text.empty() ? "" : ", ") + flowText(*entry.key, true) + ": " + flowText(*entry.value, true);
        }
        return bracketed ? "{" + text + "}" : text;
    }
    for (const Node* item : node.children) {
        const bool isPair = item->resolved().kind == Node::Kind::Map && item->resolved().children.size() == 2;
        text += (text.empty() ? "" : ", ") + flowText(*item, !isPair);
    }
    return bracketed ? "[" + text + "]" : text;
}

QString editTextOf(const Value* value) {
    if (value == nullptr || value->node == nullptr) {
        return {};
    }
    return qt(value->node->kind == Node::Kind::Scalar ? value->node->text : flowText(*value->node, false));
}

bool holdsRecords(const Type& type) {
    return type.element && type.element->kind == Kind::Record;
}

bool takesNumber(const Type& type) {
    return type.kind == Kind::Number || type.kind == Kind::Whole || type.kind == Kind::Formula ||
           type.kind == Kind::Weight;
}

/// Named records are told by their IDs; the inspector has the rest.
QString summaryOf(const Value& value) {
    if (!value.type->declares || !holdsRecords(*value.type) || !value.valid) {
        return editTextOf(&value).simplified();
    }
    return shown(listOf(value.childSteps(), 30));
}

} // namespace

void markState(Cell& cell, const PackSession& session, const Path& path) {
    for (const Diagnostic& error : session.errors()) {
        if (error.path.startsWith(path) && !cell.faulty) {
            cell.faulty = true;
            cell.tip = sentence(shown(error.message));
        }
    }
    if (session.isModified()) {
        const Value* saved = session.savedPack()->root().find(path);
        const Value* edited = session.find(path);
        const bool sameNode = saved != nullptr && edited != nullptr && saved->node == edited->node;
        cell.unsaved =
            !sameNode && ((saved == nullptr) != (edited == nullptr) || editTextOf(saved) != editTextOf(edited));
    }
}

Cell valueCell(const PackSession& session, const Path& path) {
    TypedStep step = typeSteps(path).back();
    const Value* value = session.find(path);
    // A what-if's value has the type of what it replaces.
    step.type = value != nullptr ? value->type : step.type;
    Cell cell{.path = path, .type = step.type, .editText = editTextOf(value), .muted = value == nullptr};
    cell.text = value != nullptr ? summaryOf(*value) : qt(step.field != nullptr ? step.field->fallback : "");
    constexpr int longText = 24;
    cell.tip = cell.text.size() > longText ? cell.text : QString();
    if (step.type != nullptr && step.type->kind == Kind::Flag && (value == nullptr || value->valid)) {
        cell.checked = value != nullptr && value->number != 0;
        cell.text.clear();
    } else if (step.type != nullptr && step.type->kind == Kind::Color) {
        cell.swatch = QColor(cell.text);
    } else if (step.type != nullptr && takesNumber(*step.type)) {
        cell.number = parseShare(cell.text.toStdString());
    }
    markState(cell, session, path);
    if (cell.unsaved && !cell.faulty) {
        const Value* saved = session.savedPack()->root().find(path);
        cell.tip = saved != nullptr ? PackSession::tr("Saved as: %1").arg(summaryOf(*saved))
                                    : PackSession::tr("Not saved yet");
    }
    return cell;
}

Cell recordCell(const PackSession& session, const Path& record) {
    const Value* name = session.find(record / "name");
    const Value* notes = session.find(record / "notes");
    Cell cell{.text = qt(record.back()), .tip = qt(record.str())};
    if (name != nullptr && !name->text.empty()) {
        // A name that only spells the ID out says nothing more.
        const bool same = qt(name->text).compare(spacedWords(record.back()), Qt::CaseInsensitive) == 0;
        cell.text = same ? qt(name->text) : qt(name->text) + " · " + cell.text;
    }
    cell.tip = cell.text + '\n' + cell.tip + (notes != nullptr ? '\n' + qt(notes->text) : "");
    return cell;
}

std::string yamlOfTyped(const QString& typed, const Type& type) {
    QString text = typed.trimmed();
    if (text.isEmpty()) {
        return {};
    }
    if (takesNumber(type) && QLocale().decimalPoint() == "," && !text.contains('.')) {
        const QString withPoint = QString(text).replace(',', '.');
        text = parseShare(withPoint.toStdString()) ? withPoint : text;
    }
    const bool isList = type.kind == Kind::List || (type.kind == Kind::Weight && text.contains(':')) ||
                        (type.kind == Kind::BoardSize && text.contains(','));
    if (isList) {
        return (text.startsWith('[') ? text : '[' + text + ']').toStdString();
    }
    if (type.isCompound() && type.kind != Kind::Weight) {
        return (text.startsWith('{') ? text : '{' + text + '}').toStdString();
    }
    return parseShare(text.toStdString()) && type.kind != Kind::Text ? text.toStdString()
                                                                     : yamlOfText(text.toStdString());
}

QStringList choicesFor(const PackSession& session, const Type& type) {
    QStringList choices;
    for (const std::string& word : type.words) {
        if (type.kind == Kind::Choice) {
            choices << qt(word);
        } else if (const Value* section = type.kind == Kind::Reference ? session.find({word}) : nullptr) {
            for (const Value* record : section->children) {
                choices << qt(record->step);
            }
        }
    }
    return choices;
}

} // namespace steelyard::widgets
