#include "widgets/session/record_edits.h"

#include "core/analysis/validation.h"
#include "core/pack/rename.h"
#include "widgets/models/cell.h"
#include "widgets/text.h"

#include <QInputDialog>
#include <QMessageBox>

namespace steelyard::widgets {
namespace {

int freeBit(const PackSession& session) {
    int bit = 0;
    while (std::ranges::count(session.content().equipment.classes, bit, &equipment::CharacterClass::bit) > 0) {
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
        {"gomoku_players", "nodes: 2000"},
        {"modifiers", "value: 1"},
        {"rarities", "affix_count: {1: 1}"},
        {"upgrades", "max_level: 10, params: {base_rate: 0.8, decay: 0.93}, success: base_rate * decay ^ level"}};
    const auto found = fields.find(kind);
    return found == fields.end() ? "" : found->second;
}

/// Asks until the answer is a free ID, or the user gives up.
Path askForId(QWidget* parent, const PackSession& session, const QString& title, const Path& collection,
              const std::string& suggestion, const Path& allowed = {}) {
    QString prompt = PackSession::tr("ID (no spaces, and none of . : , = /):");
    QString typed = qt(suggestion);
    while (true) {
        bool accepted = false;
        typed = QInputDialog::getText(parent, title, plainTip(prompt), QLineEdit::Normal, typed, &accepted).trimmed();
        Path path = collection / typed.toStdString();
        if (!accepted) {
            return {};
        }
        if (isValidId(path.back()) && (session.find(path) == nullptr || path == allowed)) {
            return path;
        }
        prompt = isValidId(path.back()) ? PackSession::tr("%1 exists already. Choose another ID:").arg(typed)
                                        : PackSession::tr("An ID has no spaces, and none of . : , = /");
    }
}

} // namespace

std::string startingValue(const PackSession& session, const Path& path, const Type& type) {
    if (type.kind == Kind::Record) {
        std::string fields = usefulFields(path);
        for (const Field& field : type.fields | std::views::reverse) {
            if (field.required && fields.find(field.key + ':') == std::string::npos) {
                const std::string value = field.key == "bit" ? std::to_string(freeBit(session))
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
    return type.kind == Kind::List ? "[]" : "1";
}

Path addRecord(QWidget* parent, PackSession& session, const std::string& section) {
    const Path path = askForId(parent, session, PackSession::tr("New in %1").arg(heading(section)), {section}, "");
    const auto add = [&](Draft& draft) {
        draft.set(path, startingValue(session, path, *packSchema().field(section)->type.element));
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

Path renameRecord(QWidget* parent, PackSession& session, const Path& record) {
    const QString title = PackSession::tr("Rename %1").arg(qt(record.back()));
    Path renamed = askForId(parent, session, title, record.parent(), record.back(), record);
    std::vector<Diagnostic> uses;
    const auto rename = [&](Draft& draft) {
        const Pack& before = *session.pack();
        draft = Draft(renameId(before, allMentions(before), record, renamed.back()));
        if (const auto added = addedErrors(before, Pack(draft.sources())); !added.empty()) {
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

void removeRecord(QWidget* parent, PackSession& session, const Path& record) {
    std::vector<std::string> users;
    for (const Mention& mention : allMentions(*session.pack())) {
        const Path user = mention.value->path();
        if (mention.target.startsWith(record) && !user.startsWith(record) &&
            std::ranges::count(users, user.first(2).str()) == 0) {
            users.push_back(user.first(2).str());
        }
    }
    const QString title = PackSession::tr("Delete %1").arg(qt(record.back()));
    const QString question =
        PackSession::tr("%1 is used by %2.\nDeleting it leaves errors there to mend. Delete it anyway?")
            .arg(qt(record.back()), shown(listOf(users)));
    if (users.empty() ||
        QMessageBox::question(parent, title, plainTip(question), QMessageBox::Yes | QMessageBox::Cancel,
                              QMessageBox::Cancel) == QMessageBox::Yes) {
        session.edit(title, [&](Draft& draft) { draft.remove(record); });
    }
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
