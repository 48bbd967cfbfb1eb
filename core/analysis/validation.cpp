#include "core/analysis/validation.h"

#include "core/analysis/query.h"
#include "core/analysis/registry.h"

#include <algorithm>

namespace steelyard {
namespace {

/// Matches the start of a text against a pattern such as `tier.{affixes}.{tiers}`, and adds the IDs that it holds.
/// A `*` in the pattern is any one step.
void matchPattern(std::string_view pattern, const Value& value, std::vector<Mention>& mentions) {
    const std::string_view text = value.node->text;
    Path owner;
    for (std::size_t at = 0; !pattern.empty() && at < text.size();) {
        if (pattern.front() == '*') {
            at = text.find('.', at);
            pattern.remove_prefix(1);
            continue;
        }
        if (pattern.front() != '{') {
            if (!sameId(pattern.substr(0, 1), text.substr(at++, 1))) {
                return;
            }
            pattern.remove_prefix(1);
            continue;
        }
        const std::string section(pattern.substr(1, pattern.find('}') - 1));
        pattern.remove_prefix(section.size() + 2);
        const bool nested = packSchema().field(section) == nullptr;
        std::string_view id = text.substr(at, text.find_first_of(".:=", at) - at);
        // `rare+` is that tier or better.
        id.remove_suffix(nested && id.ends_with('+') ? 1 : 0);
        if (id.empty() || id.find('*') != std::string_view::npos) {
            return;
        }
        owner = (nested ? owner : Path{}) / section / id;
        mentions.push_back({&value, at, id.size(), owner});
        at += id.size();
    }
}

/// Adds the records that a metric's name spells out after a wildcard, as `tier.*.epic` does for each affix that has
/// such a tier. A wildcard may stand for several steps.
class WildcardMatcher {
public:
    WildcardMatcher(const Value& root, std::string_view pattern, const Value& key, std::vector<Mention>& mentions)
        : key_(key), root_(&root), pattern_(split(pattern, '.')), steps_(split(key.node->text, '.')),
          mentions_(mentions) {}

    void matchAll() { match(0, 0, 0, root_, false); }

private:
    void match(std::size_t part, std::size_t step, std::size_t offset, const Value* owner, bool loose) {
        if (part == pattern_.size() || step == steps_.size()) {
            return;
        }
        const std::string& text = steps_[step];
        const bool wild = text.find('*') != std::string::npos;
        const auto goOn = [&](const Value* record) {
            match(part + 1, step + 1, offset + text.size() + 1, record, loose || wild);
            if (text == "*") {
                match(part + 1, step, offset, record, true);
            }
        };
        if (!pattern_[part].starts_with('{')) {
            if (pattern_[part] == "*" && !loose) {
                // As matchPattern follows it.
                match(part + 1, step + 1, offset + text.size() + 1, owner, false);
            } else if (pattern_[part] == "*" || matchesWildcard(text, pattern_[part])) {
                goOn(owner);
            }
            return;
        }
        const std::string section = pattern_[part].substr(1, pattern_[part].size() - 2);
        const Value* records = (packSchema().field(section) == nullptr ? owner : root_)->child(section);
        for (const Value* record : records != nullptr ? records->children : std::vector<const Value*>{}) {
            if (matchesWildcard(text, record->step)) {
                if (loose && !wild) {
                    mentions_.push_back({&key_, offset, text.size(), record->path()});
                }
                goOn(record);
            }
        }
    }

    const Value& key_;
    const Value* root_;
    std::vector<std::string> pattern_;
    std::vector<std::string> steps_;
    std::vector<Mention>& mentions_;
};

/// Adds the record that `equals` names, where a pattern such as `affix.{affixes}.tier={tiers}` says that the metric's
/// value is an ID. Text that fits no record may be `null`, and text that fits several stands for no one of them.
void matchEquals(const Value& root, std::string_view pattern, const Value& bounds, std::vector<Mention>& mentions) {
    const Value* equals = bounds.child("equals");
    if (equals == nullptr || !equals->valid) {
        return;
    }
    const std::vector<std::string> parts = split(pattern, '=');
    const std::string section = parts[1].substr(1, parts[1].size() - 2);
    const std::size_t open = parts[0].find('{');
    const std::size_t close = parts[0].find('}');
    const bool nested = open != std::string::npos;
    std::vector<Path> records;
    for (const Value* owner :
         nested ? root.child(parts[0].substr(open + 1, close - open - 1))->children : std::vector{&root}) {
        const std::string metric =
            nested ? parts[0].substr(0, open) + owner->step + parts[0].substr(close + 1) : parts[0];
        if (const Value* record = owner->find({section, std::string(equals->text)});
            record != nullptr && matchesWildcard(bounds.step, metric)) {
            records.push_back(record->path());
        }
    }
    if (records.size() == 1) {
        mentions.push_back({equals, 0, equals->text.size(), records.front()});
    }
}

/// What one study mentions, and what is wrong with its call.
class StudyReader {
public:
    StudyReader(const Value& root, const Value& study) : root_(root) {
        const Value* run = study.child("run");
        if ((run == nullptr) == (study.child("script") == nullptr)) {
            problems.push_back({study.path(), Core::tr("a study has either 'run' or 'script'")});
        }
        if (run == nullptr || !run->valid) {
            return;
        }
        attempt(*run, [&] {
            const Analysis& analysis = findAnalysis(run->text);
            readOptions(analysis, study.child("with"), false);
            readOptions(analysis, study.child("for_each"), true);
            readMetrics(analysis, study.child("expect"));
        });
    }

    std::vector<Mention> mentions;
    std::vector<Problem> problems;

private:
    void attempt(const Value& value, const std::function<void()>& action) {
        try {
            action();
        } catch (const Error& error) {
            problems.push_back({value.path(), error.message()});
        }
    }

    void readOptions(const Analysis& analysis, const Value* options, bool oneAtATime) {
        for (const Value* option : options != nullptr ? options->children : std::vector<const Value*>{}) {
            attempt(*option, [&] { readOption(findOption(analysis.options, option->step), *option, oneAtATime); });
        }
    }

    void readOption(const OptionSpec& spec, const Value& option, bool oneAtATime) {
        if (namesProgram(spec)) {
            throw Error(Core::tr("a pack never names a program to run; give --%1 on the command line").arg(spec.name));
        }
        if (spec.kind == OptionSpec::Kind::File) {
            throw Error(Core::tr("a pack cannot name a file for '%1'; give it on the command line").arg(spec.name));
        }
        Options given;
        for (const Value* item : option.children) {
            if (!item->valid || (oneAtATime && !spec.mentions.empty() && sameId(item->text, "all"))) {
                continue;
            }
            matchPattern(spec.mentions, *item, mentions);
            given = oneAtATime ? Options{} : given;
            given.add(spec.name, std::string(item->text));
            static_cast<void>(given.checked({spec}));
        }
    }

    void readMetrics(const Analysis& analysis, const Value* expect) {
        for (const Value* bounds : expect != nullptr ? expect->children : std::vector<const Value*>{}) {
            for (const std::string& pattern : analysis.metricMentions) {
                if (pattern.find('=') != std::string::npos) {
                    matchEquals(root_, pattern, *bounds, mentions);
                    continue;
                }
                matchPattern(pattern, *bounds->key, mentions);
                if (bounds->step.find('*') != std::string::npos) {
                    WildcardMatcher(root_, pattern, *bounds->key, mentions).matchAll();
                }
            }
            if (bounds->valid && bounds->children.size() == (bounds->child("within") != nullptr ? 1 : 0)) {
                problems.push_back({bounds->path(), Core::tr("an expectation needs min, max, equals or change")});
            } else if (bounds->child("within") != nullptr && bounds->child("equals") == nullptr) {
                problems.push_back({bounds->path() / "within", Core::tr("'within' goes only with 'equals'")});
            } else if (const Value* min = bounds->child("min"), *max = bounds->child("max");
                       min != nullptr && max != nullptr && min->valid && max->valid && min->number > max->number) {
                problems.push_back({min->path(), Core::tr("'min' is above 'max', so this can never hold")});
            }
        }
    }

    const Value& root_;
};

const std::vector<const Value*>& recordsOf(const Pack& pack, std::string_view section) {
    return pack.root().child(section)->children;
}

/// Whether a what-if of this study or variant gives the target whole, and so brings it into being.
bool isAddedBy(const Pack& pack, const Value& record, const Path& target) {
    const Value* variant = record.child("variant");
    const Value* shared = variant != nullptr ? pack.root().find({"variants", std::string(variant->text)}) : nullptr;
    return std::ranges::any_of(std::array{&record, shared}, [&](const Value* owner) {
        const Value* whatIf = owner != nullptr ? owner->child("set") : nullptr;
        return whatIf != nullptr && std::ranges::any_of(whatIf->children, [&](const Value* change) {
                   return change->type->isCompound() && target.startsWith(Path::parse(change->step));
               });
    });
}

void checkTargets(const Pack& pack, const Value& record, const std::vector<Mention>& mentions,
                  std::vector<Problem>& problems) {
    const Value* reported = nullptr;
    for (const auto& [value, offset, length, target] : mentions) {
        if (value == reported || pack.root().find(target) != nullptr || isAddedBy(pack, record, target)) {
            continue;
        }
        reported = value;
        const Value* siblings = pack.root().find(target.parent());
        problems.push_back(
            {value->path(),
             withNearest(Core::tr("there is no '%1' in %2").arg(target.back(), target.parent().str()), target.back(),
                         siblings != nullptr ? siblings->childSteps() : std::vector<std::string>{})});
    }
}

std::vector<Problem> studyProblems(const Pack& pack) {
    std::vector<Problem> problems;
    for (const Value* study : recordsOf(pack, "studies")) {
        const StudyReader reader(pack.root(), *study);
        problems.insert(problems.end(), reader.problems.begin(), reader.problems.end());
        checkTargets(pack, *study, reader.mentions, problems);
    }
    for (const char* section : {"studies", "variants"}) {
        for (const Value* record : recordsOf(pack, section)) {
            if (const Value* whatIf = record->child("set")) {
                checkTargets(pack, *record, mentionsIn(pack.root(), *whatIf), problems);
            }
        }
    }
    return problems;
}

} // namespace

std::vector<Diagnostic> errorsOf(const Pack& pack) {
    std::vector<Diagnostic> errors = pack.errors();
    if (pack.isComplete()) {
        for (Problem& problem : studyProblems(pack)) {
            errors.push_back(pack.locate(std::move(problem)));
        }
        sortByPlace(errors);
    }
    return errors;
}

std::vector<Diagnostic> validate(const Pack& pack) {
    if (std::vector<Diagnostic> errors = errorsOf(pack); !errors.empty()) {
        return errors;
    }
    return pack.warnings();
}

std::vector<Diagnostic> addedErrors(const Pack& before, const Pack& after) {
    std::vector<Diagnostic> added = errorsOf(after);
    std::vector<Diagnostic> old = added.empty() ? std::vector<Diagnostic>{} : errorsOf(before);
    // An old error keeps its words, or else, where they hold a line number or a list of IDs, its path and its value.
    const auto dropMatches = [&](const auto& keyOf) {
        std::multimap<std::string, Diagnostic> unmatched;
        for (Diagnostic& error : old) {
            std::string key = keyOf(error, before);
            unmatched.emplace(std::move(key), std::move(error));
        }
        std::erase_if(added, [&](const Diagnostic& error) {
            const auto [twin, end] = unmatched.equal_range(keyOf(error, after));
            const bool known = twin != end;
            if (known) {
                unmatched.erase(twin);
            }
            return known;
        });
        old.clear();
        std::ranges::move(unmatched | std::views::values, std::back_inserter(old));
    };
    const auto placeOf = [](const Diagnostic& error) { return lowered(error.path.str()) + '\n'; };
    dropMatches([&](const Diagnostic& error, const Pack&) { return placeOf(error) + error.message.str(); });
    dropMatches([](const Diagnostic& error, const Pack&) { return error.message.str(); });
    dropMatches([&](const Diagnostic& error, const Pack& pack) {
        return placeOf(error).append(pack.root().nearest(error.path).text);
    });
    return added;
}

std::vector<Mention> allMentions(const Pack& pack) {
    std::vector<Mention> mentions = mentionsIn(pack.root(), pack.root());
    if (pack.isComplete()) {
        for (const Value* study : recordsOf(pack, "studies")) {
            std::ranges::move(StudyReader(pack.root(), *study).mentions, std::back_inserter(mentions));
        }
    }
    return mentions;
}

} // namespace steelyard
