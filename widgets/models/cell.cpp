#include "widgets/models/cell.h"

#include "core/analysis/exchange/cells.h"
#include "core/document/node_text.h"
#include "core/pack/record_batch.h"
#include "core/support/numbers.h"
#include "widgets/session/pack_session.h"
#include "widgets/text.h"

#include <QLocale>
#include <QRegularExpression>

namespace steelyard::widgets {
namespace {

/// What is typed for a node: YAML on one line, without the outer brackets.
QString editTextOf(const Node* node, const Type& type) {
    if (node == nullptr || node->kind == Node::Kind::Scalar) {
        return node != nullptr ? qt(node->text) : QString();
    }
    QString text = qt(flowText(*node));
    if (type.kind == Kind::Weight) {
        text.remove('{').remove('}');
    }
    const bool bracketsGoWithoutSaying = type.kind == Kind::Weight ? text.startsWith('[') : type.kind != Kind::Text;
    return bracketsGoWithoutSaying ? text.sliced(1, text.size() - 2) : text;
}

/// The studio's own data has no type, and is edited as text or as YAML in brackets.
const Type& studioType() {
    static const Type type;
    return type;
}

/// Named records are told by their IDs; the inspector has the rest.
QString summaryOf(const Value* value, const QString& editText) {
    if (value != nullptr && value->valid && value->type->declares && value->type->element->kind == Kind::Record) {
        return shown(listOf(value->childSteps(), 30));
    }
    return value != nullptr && value->type->kind == Kind::Choice ? keyword(value->text) : editText.simplified();
}

/// Amounts as people type them: `food 2`, `food:2`, `food=2` and `food：2` all mean `food: 2`, and `food` means one.
/// YAML would take each for a key with no value.
QString spelledAmounts(const QString& typed) {
    static const QRegularExpression yamlSigns(R"([\[\]{}()'"])");
    static const QRegularExpression commas("[,，]");
    static const QRegularExpression entry(R"(^([^\s:=：]+)\s*[:=：]?\s*(.*)$)");
    if (typed.contains(yamlSigns)) {
        return typed;
    }
    QStringList entries;
    for (const QString& part : typed.split(commas, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = entry.match(part.trimmed());
        if (match.hasMatch()) {
            entries << match.captured(1) + ": " + (match.capturedLength(2) > 0 ? match.captured(2) : "1");
        } else {
            entries << part;
        }
    }
    return entries.join(", ");
}

} // namespace

bool takesNumber(const Type& type) {
    return exchange::takesNumber(&type);
}

void markState(Cell& cell, const PackSession& session, const Path& path) {
    const auto error = std::ranges::find_if(session.errors(), [&](auto& known) { return known.path.startsWith(path); });
    if (error != session.errors().end() && !cell.faulty) {
        cell.faulty = true;
        cell.tip = sentence(shown(error->message));
    }
    if (session.isModified()) {
        const Node* saved = nodeAt(*session.savedPack(), path);
        const Node* edited = nodeAt(*session.pack(), path);
        cell.unsaved = saved != edited && (saved == nullptr || edited == nullptr || !sameNodes(*saved, *edited));
    }
}

Cell valueCell(const PackSession& session, const Path& path) {
    const TypedStep step = typeSteps(path).back();
    const Value* value = session.find(path);
    const Node* node = value != nullptr ? value->node : nodeAt(*session.pack(), path);
    // A what-if's value has the type of what it replaces.
    const Type& type = value != nullptr ? *value->type : (step.type != nullptr ? *step.type : studioType());
    Cell cell{.path = path, .type = &type, .editText = editTextOf(node, type), .muted = node == nullptr};
    const std::string fallback = step.field != nullptr ? step.field->fallback : "";
    cell.text = node != nullptr ? summaryOf(value, cell.editText)
                                : (type.kind == Kind::Choice ? keyword(fallback) : qt(fallback));
    // Qt lays out all of a text before it cuts it to fit.
    constexpr int longestText = 600;
    if (node != nullptr && cell.text.size() > longestText) {
        cell.text = cell.text.first(longestText) + "…";
    }
    constexpr int longText = 24;
    cell.tip = cell.text.size() > longText ? cell.text : QString();
    if (type.kind == Kind::Flag && (value == nullptr || value->valid)) {
        cell.checked = value != nullptr ? value->number != 0 : parseFlag(fallback).value_or(false);
        cell.text.clear();
    } else if (type.kind == Kind::Color) {
        cell.swatch = QColor(cell.text);
    } else if (takesNumber(type)) {
        cell.number = parseShare(cell.text.toStdString());
    }
    markState(cell, session, path);
    if (!cell.faulty && node == nullptr && step.field != nullptr && step.field->required &&
        session.find(path.parent()) != nullptr) {
        cell.faulty = true;
        cell.tip = PackSession::tr("This must be given.");
    }
    if (cell.unsaved && !cell.faulty) {
        const Node* saved = nodeAt(*session.savedPack(), path);
        cell.tip = saved != nullptr
                       ? PackSession::tr("Saved as: %1")
                             .arg(summaryOf(session.savedPack()->root().find(path), editTextOf(saved, type)))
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
    if (&type == &studioType()) {
        const bool isYaml = text.startsWith('[') || text.startsWith('{') || parseNumber(text.toStdString());
        return isYaml ? text.toStdString() : yamlOfText(text.toStdString());
    }
    if (takesNumber(type) && type.kind != Kind::BoardSize && QLocale().decimalPoint() == "," && !text.contains('.')) {
        const QString withPoint = QString(text).replace(',', '.');
        text = parseShare(withPoint.toStdString()) ? withPoint : text;
    }
    const bool isList = type.kind == Kind::List || (type.kind == Kind::Weight && text.contains(':')) ||
                        (type.kind == Kind::BoardSize && text.contains(','));
    if (isList) {
        // `stat: life, value: 5` is one item.
        if (type.kind == Kind::List && type.element->kind == Kind::Record && !text.startsWith('{') &&
            !text.startsWith('[')) {
            text = '{' + text + '}';
        }
        return (text.startsWith('[') ? text : '[' + text + ']').toStdString();
    }
    if (type.kind == Kind::Map && takesNumber(*type.element)) {
        text = spelledAmounts(text);
    }
    if (type.isCompound() && type.kind != Kind::Weight) {
        return (text.startsWith('{') ? text : '{' + text + '}').toStdString();
    }
    return parseShare(text.toStdString()) && type.kind != Kind::Text ? text.toStdString()
                                                                     : yamlOfText(text.toStdString());
}

QStringList choicesFor(const PackSession& session, const Type& type) {
    QStringList choices;
    for (const Source& file : session.pack()->sources().files) {
        if (type.kind == Kind::Script && !file.document->isYaml()) {
            choices << qt(file.name);
        }
    }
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
