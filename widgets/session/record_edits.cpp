#include "widgets/session/record_edits.h"

#include "core/analysis/validation.h"
#include "core/pack/record_batch.h"
#include "core/pack/rename.h"
#include "core/support/numbers.h"
#include "widgets/models/cell.h"
#include "widgets/text.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QMessageBox>
#include <QRegularExpression>

namespace steelyard::widgets {
namespace {

int freeBit(const PackSession& session, int skipped = 0) {
    int bit = 0;
    while (std::ranges::count(session.content().equipment.classes, bit, &equipment::CharacterClass::bit) > 0 ||
           skipped-- > 0) {
        ++bit;
    }
    return bit;
}

/// What makes a new record of a section do something, besides the fields that it must have.
std::string usefulFields(const Path& path) {
    const std::string kind = path.size() == 2 ? path[0] : path.parent().back();
    const IdMap<std::string> fields{
        {"affixes", "weight: 100, tiers: {common: {}}"},
        {"colonies", "duration: 600"},
        {"events", "every: 300"},
        {"expect", "min: 0"},
        {"gomoku_players", "nodes: 2000"},
        {"modifiers", "value: 1"},
        {"rarities", "affix_count: {1: 1, 2: 1}"},
        {"studies", "run: odds"},
        {"upgrades", "max_level: 10, params: {base_rate: 0.8, decay: 0.93}, success: base_rate * decay ^ level"}};
    const auto found = fields.find(kind);
    return found == fields.end() ? "" : found->second;
}

/// `Iron Sword` gives `iron_sword`.
QString idFromName(const QString& name) {
    static const QRegularExpression gaps(R"([\s.:,=/]+)", QRegularExpression::UseUnicodePropertiesOption);
    return name.toLower().split(gaps, Qt::SkipEmptyParts).join('_');
}

/// Asks until the answer is a free ID, or the user gives up. If `name` is given, an answer that is no ID goes there,
/// and the ID is made from it.
Path askForId(QWidget* parent, const PackSession& session, const QString& title, const Path& collection,
              const std::string& suggestion, const Path& allowed = {}, QString* name = nullptr) {
    QString prompt = name != nullptr ? PackSession::tr("An ID such as iron_sword, or a name such as Iron Sword:")
                                     : PackSession::tr("ID (no spaces, and none of . : , = /):");
    QString typed = qt(suggestion);
    while (true) {
        bool accepted = false;
        typed = QInputDialog::getText(parent, title, plainTip(prompt), QLineEdit::Normal, typed, &accepted).trimmed();
        if (!accepted) {
            return {};
        }
        const QString id = name == nullptr || isValidId(typed.toStdString()) ? typed : idFromName(typed);
        Path path = collection / id.toStdString();
        if (isValidId(path.back()) && (session.find(path) == nullptr || path == allowed)) {
            if (name != nullptr && id != typed) {
                *name = typed;
            }
            return path;
        }
        prompt = isValidId(path.back()) ? PackSession::tr("%1 exists already. Choose another ID:").arg(id)
                                        : PackSession::tr("An ID has no spaces, and none of . : , = /");
    }
}

/// The first base, affix or loadout of a pack brings what it cannot do without, so that it works at once.
void addWhatItNeeds(Draft& draft, const PackSession& session, const Path& record) {
    struct Need {
        std::string_view section;
        /// Empty where the record does not name it.
        std::string_view field;
        Path first;
    };
    for (const Need& need :
         {Need{"bases", "slot", {"slots", "weapon"}}, Need{"affixes", "type", {"affix_types", "prefix"}},
          Need{"affixes", "", {"rarities", "magic"}}, Need{"loadouts", "class", {"classes", "hero"}}}) {
        const Value* others = session.find(need.first.parent());
        if (need.section != record[0] || (others != nullptr && !others->children.empty())) {
            continue;
        }
        draft.set(need.first, startingValue(session, need.first, *packSchema().field(need.first[0])->type.element));
        if (!need.field.empty()) {
            // Or the ID would keep the quotes of the blank that it replaces.
            draft.remove(record / need.field);
            draft.set(record / need.field, need.first.back());
        }
    }
}

} // namespace

std::string startingValue(const PackSession& session, const Path& path, const Type& type, int others) {
    if (type.kind == Kind::Record) {
        std::string fields = usefulFields(path);
        for (const Field& field : type.fields | std::views::reverse) {
            if (field.required && fields.find(field.key + ':') == std::string::npos) {
                const std::string value = field.key == "bit" ? std::to_string(freeBit(session, others))
                                                             : startingValue(session, path / field.key, field.type);
                fields.insert(0, field.key + ": " + value + (fields.empty() ? "" : ", "));
            }
        }
        return "{" + fields + "}";
    }
    if (const Value* tiers = type.namesTier ? session.find({"affixes", path.back(), "tiers"}) : nullptr) {
        return tiers->children.empty() ? "''" : yamlOfText(tiers->children.front()->step);
    }
    if (type.kind == Kind::Reference || type.kind == Kind::Script) {
        return yamlOfText(choicesFor(session, type).value(0).toStdString());
    }
    switch (type.kind) {
    case Kind::List:
        return "[]";
    case Kind::Map:
    case Kind::PathMap:
        return "{}";
    case Kind::Choice:
        return type.words.front();
    case Kind::Flag:
        return "true";
    default:
        return exactText(std::clamp(1.0, type.min, type.max));
    }
}

Path addRecord(QWidget* parent, PackSession& session, const std::string& section) {
    QString name;
    const Path path =
        askForId(parent, session, PackSession::tr("New in %1").arg(heading(section)), {section}, "", {}, &name);
    const auto add = [&](Draft& draft) {
        draft.set(path, startingValue(session, path, *packSchema().field(section)->type.element));
        addWhatItNeeds(draft, session, path);
        if (!name.isEmpty()) {
            draft.set(path / "name", yamlOfText(name.toStdString()));
        }
    };
    return !path.empty() && session.edit(PackSession::tr("Add %1").arg(qt(path.str())), add) ? path : Path{};
}

Path duplicateRecord(QWidget* parent, PackSession& session, const Path& record) {
    const QString title = PackSession::tr("Duplicate %1").arg(qt(record.back()));
    const Path copy = askForId(parent, session, title, record.parent(), record.back() + "_copy");
    const auto duplicate = [&](Draft& draft) {
        const std::string yaml = draft.get(record);
        draft.set(copy, yaml.empty() ? "{}" : yaml);
        // No two records share a code or a bit.
        std::vector<Path> owners{{}};
        if (const Value* tiers = session.find(record / "tiers")) {
            std::ranges::transform(tiers->children, std::back_inserter(owners),
                                   [](const Value* tier) { return Path{"tiers", tier->step}; });
        }
        for (const Path& owner : owners) {
            if (session.find(record)->find(owner / "code") != nullptr) {
                draft.remove((owner.empty() ? copy : copy / owner[0] / owner[1]) / "code");
            }
        }
        if (session.find(record / "bit") != nullptr) {
            draft.set(copy / "bit", std::to_string(freeBit(session)));
        }
    };
    return !copy.empty() && session.edit(title, duplicate) ? copy : Path{};
}

Path renameRecord(QWidget* parent, PackSession& session, const Path& record, const QString& id) {
    const QString title = PackSession::tr("Rename %1").arg(qt(record.back()));
    Path renamed = id.isEmpty() ? askForId(parent, session, title, record.parent(), record.back(), record)
                                : record.parent() / id.toStdString();
    std::vector<Diagnostic> uses;
    const auto rename = [&](Draft& draft) {
        const Pack& before = *session.pack();
        const Pack after(renameId(before, allMentions(before), record, renamed.back()));
        draft = Draft(after.sources());
        if (const auto added = addedErrors(before, after); !added.empty()) {
            throw Error(Core::tr("nothing was renamed, because it would break %1: %2")
                            .arg(added.front().path.str(), added.front().message));
        }
        uses = usesInScripts(before, record.back());
    };
    if (renamed.empty() || !session.edit(title, rename)) {
        return {};
    }
    if (!uses.empty()) {
        QStringList places;
        for (const Diagnostic& use : uses) {
            places << qt(use.file) + ':' + QString::number(use.position.line);
        }
        QMessageBox::information(
            parent, title,
            plainTip(PackSession::tr("These scripts still say “%1”:\n%2").arg(qt(record.back()), places.join('\n'))));
    }
    return renamed;
}

void moveRecordsToFile(QWidget* parent, PackSession& session, const std::vector<Path>& records) {
    const Sources& sources = session.pack()->sources();
    const QString title = PackSession::tr("Move to Another File");
    if (sources.isOneFile) {
        Q_EMIT session.refused(PackSession::tr("This pack is one file. Open its folder as the pack to have more."));
        return;
    }
    const Value& first = *session.find(records.front());
    QStringList others;
    for (const Source& file : sources.files) {
        if (file.document->isYaml() && (records.size() > 1 || &file != &sources.files[first.source])) {
            others << qt(file.name);
        }
    }
    const QString what = records.size() == 1
                             ? PackSession::tr("%1 is in %2.").arg(qt(first.step), qt(sources.files[first.source].name))
                             : PackSession::tr("%1 records are selected.").arg(records.size());
    bool accepted = false;
    QString name = QInputDialog::getItem(
                       parent, title, plainTip(what + '\n' + PackSession::tr("Choose a file, or name a new one:")),
                       others.isEmpty() ? QStringList{qt(records[0][0]) + ".yaml"} : others, 0, true, &accepted)
                       .trimmed();
    if (!accepted || name.isEmpty()) {
        return;
    }
    const QString ending = QFileInfo(name).suffix().toLower();
    name += ending == "yaml" || ending == "yml" ? "" : ".yaml";
    session.edit(PackSession::tr("Move to %1").arg(name),
                 [&](Draft& draft) { moveRecords(draft, records, name.toStdString()); });
}

void createTarget(PackSession& session, const Path& target, const std::function<void()>& refer) {
    const auto create = [&](Draft& draft) {
        if (const Field* section = packSchema().field(target[0])) {
            draft.set(target, startingValue(session, target, *section->type.element));
        } else {
            draft.addFile(target.back());
        }
    };
    const QString title = PackSession::tr("Add %1").arg(qt(target.back()));
    Draft trial(session.pack()->sources());
    try {
        create(trial);
    } catch (const Error& error) {
        // A macro that has begun leaves a step behind, even an empty one.
        Q_EMIT session.refused(shown(error.message()));
        return;
    }
    session.undoStack().beginMacro(title);
    session.edit(title, [&](Draft& draft) { draft = trial; });
    refer();
    session.undoStack().endMacro();
}

bool lists(const Value& root, const Path& list, std::string_view id) {
    const Value* items = root.find(list);
    return items != nullptr &&
           std::ranges::any_of(items->children, [&](const Value* item) { return sameId(item->text, id); });
}

bool setMembership(PackSession& session, const Path& list, const std::string& id, bool member) {
    const Value* current = session.find(list);
    const std::vector<const Value*> items = current != nullptr ? current->children : std::vector<const Value*>{};
    const auto change = [&](Draft& draft) {
        const auto isIt = [&](const Value* item) { return sameId(item->text, id); };
        if (member) {
            draft.set(list / (items.empty() ? 0 : *positionOf(items.back()->step) + 1), yamlOfText(id));
        } else if (std::ranges::all_of(items, isIt)) {
            draft.remove(list);
        } else {
            for (const Value* item : items | std::views::reverse | std::views::filter(isIt)) {
                draft.remove(list / item->step);
            }
        }
    };
    const QString title = member ? PackSession::tr("Add %1 to %2") : PackSession::tr("Take %1 from %2");
    return session.edit(title.arg(qt(id), qt(list.str())), change);
}

} // namespace steelyard::widgets
