#include "widgets/models/offers.h"

#include "core/analysis/query.h"
#include "core/analysis/registry.h"
#include "widgets/models/cell.h"
#include "widgets/session/pack_session.h"
#include "widgets/text.h"

#include <set>

namespace steelyard::widgets {
namespace {

Offer offerOf(QStringList choices, bool closed) {
    choices.removeDuplicates();
    return {.choices = [choices](const QString& /*typed*/) { return choices; }, .closed = closed};
}

/// Lists each record of these sections by its name too.
std::function<QString(const QString&)> labelsIn(const PackSession& session, std::vector<std::string> sections) {
    return [&session, sections = std::move(sections)](const QString& id) {
        for (const std::string& section : sections) {
            if (const Path record{section, id.toStdString()}; session.find(record) != nullptr) {
                return recordCell(session, record).text;
            }
        }
        return id;
    };
}

QStringList stepsUnder(const PackSession& session, const Path& path) {
    QStringList steps;
    const Value* value = session.find(path);
    for (const Value* child : value != nullptr ? value->children : std::vector<const Value*>{}) {
        steps << qt(child->step);
    }
    return steps;
}

/// The paths that are one step longer than the whole steps typed.
QStringList nextPaths(const PackSession& session, const QString& typed) {
    const QString start = typed.left(typed.lastIndexOf('.') + 1);
    const Path path = Path::parse(start.chopped(start.isEmpty() ? 0 : 1).toStdString());
    const Value* value = session.find(path);
    QStringList steps = stepsUnder(session, path);
    for (const std::string& key : value != nullptr ? value->type->fieldKeys() : std::vector<std::string>{}) {
        steps << qt(key);
    }
    steps.removeDuplicates();
    for (QString& step : steps) {
        step.prepend(start);
    }
    return steps;
}

QStringList knownTags(const PackSession& session, const std::string& section) {
    std::set<std::string_view> tags;
    for (const std::string& owner : {section, std::string(section == "bases" ? "components" : "")}) {
        const Value* records = session.find({owner});
        for (const Value* record : records != nullptr ? records->children : std::vector<const Value*>{}) {
            if (const Value* list = record->child("tags")) {
                std::ranges::transform(list->children, std::inserter(tags, tags.end()), &Value::text);
            }
        }
    }
    QStringList names;
    std::ranges::transform(tags, std::back_inserter(names), qt);
    return names;
}

/// A study's analysis, the names of its options, and the IDs that an option takes.
Offer studyOffer(const PackSession& session, const Path& path, bool forKey) {
    const Value* run = session.find(path.first(2) / "run");
    QStringList names;
    for (const Analysis& analysis : analyses()) {
        if (path[2] == "run") {
            names << qt(analysis.name);
        } else if (run != nullptr && sameId(run->text, analysis.name) && path.size() > 3) {
            for (const OptionSpec& option : analysis.options) {
                if (forKey && path.size() == 4 && option.kind != OptionSpec::Kind::File) {
                    names << qt(option.name);
                } else if (option.name == optionName(path[3]) && !sectionOf(option).empty()) {
                    names << stepsUnder(session, {sectionOf(option)});
                }
            }
        }
    }
    return names.isEmpty() ? Offer{} : offerOf(names, path[2] == "run" || (forKey && path.size() == 4));
}

Offer choiceOffer(const PackSession& session, const Type& type, const Path& path, bool forKey) {
    Offer offer = offerOf(choicesFor(session, type), true);
    if (type.kind != Kind::Choice) {
        offer.sections = type.kind == Kind::Script ? std::vector<std::string>{"scripts"} : type.words;
    }
    if (type.kind == Kind::Reference) {
        offer.label = labelsIn(session, type.words);
    } else if (type.kind == Kind::Choice && path.startsWith({"loadouts"}) && path.back() != "roll") {
        // The loadout sheet narrows its bases, affixes and tiers down to a choice.
        const bool ofAffix = path.size() > 4 && path[4] == "affixes";
        offer.label = ofAffix && !forKey ? nullptr : labelsIn(session, {ofAffix ? "affixes" : "bases"});
    }
    return offer;
}

} // namespace

Offer offerFor(const PackSession& session, const Type& type, const Path& row, const Path& value) {
    const Path& path = value.empty() ? row : value;
    if (type.kind == Kind::List || type.kind == Kind::Map) {
        Offer offer = offerFor(session, type.key ? *type.key : *type.element, path / "", {});
        offer.itemEnding = type.key ? ": " : "";
        return offer;
    }
    if (type.kind == Kind::Reference || type.kind == Kind::Script || type.kind == Kind::Choice) {
        return choiceOffer(session, type, path, value.empty());
    }
    if (type.namesTier) {
        return offerOf(stepsUnder(session, {"affixes", path.back(), "tiers"}), true);
    }
    if (path.size() < 3) {
        return {};
    }
    const std::string& owner = path[path.size() - 2];
    if (const Value* holder = session.find(path.parent());
        value.empty() && owner == "set" && (holder == nullptr || holder->type->kind == Kind::PathMap)) {
        return {.choices = [&session](const QString& typed) { return nextPaths(session, typed); }};
    }
    if (path[0] == "studies" && (path[2] == "run" || path[2] == "with" || path[2] == "for_each")) {
        return studyOffer(session, path, value.empty());
    }
    if (type.kind == Kind::Word && (owner == "tags" || owner == "weight" || path.back() == "tag")) {
        const bool ofItems = packSchema().field(path[0])->area == Area::Equipment;
        return offerOf(knownTags(session, ofItems ? "bases" : "facilities"), false);
    }
    return {};
}

} // namespace steelyard::widgets
