#include "core/pack/schema.h"

#include "core/pack/schema_builder.h"

namespace steelyard {
namespace {

using namespace schema;

Type whatIf() {
    Type type = mapOf(text(), text());
    type.kind = Kind::PathMap;
    return type;
}

Type header() {
    return RecordOf<PackHeader>()
        .field("name", &PackHeader::name, text(), Core::tr("The name of the game or pack"))
        .field("notes", &PackHeader::notes, text(), Core::tr("Notes for the team; they change no result"))
        .field("format", &PackHeader::format, whole(1), Core::tr("The version of the pack format"));
}

Type expectation() {
    return RecordOf<Expectation>()
        .field("min", &Expectation::min, numberOrShare(), Core::tr("The metric is at least this"))
        .field("max", &Expectation::max, numberOrShare(), Core::tr("The metric is at most this"))
        .field("equals", &Expectation::equals, text(), Core::tr("The metric is this number, word or null"))
        .field("within", &Expectation::within, numberOrShare(), Core::tr("How far it may be from `equals`"))
        .field("change", &Expectation::change, numberOrShare(),
               Core::tr("The share by which it may move from an earlier revision"));
}

Type study() {
    return RecordOf<Study>()
        .field("run", &Study::run, word(), Core::tr("The analysis to run"))
        .field("with", &Study::with, mapOf(word(), listOf(text())), Core::tr("The options of the analysis"))
        .field("for_each", &Study::forEach, mapOf(word(), listOf(text())),
               Core::tr("Options to repeat the study for, each with a list of values or `all`"))
        .field("script", &Study::script, ofKind(Kind::Script), Core::tr("A Lua test, in place of `run`"))
        .field("set", &Study::set, whatIf(), Core::tr("A what-if: new values by path"))
        .field("variant", &Study::variant, reference("variants"), Core::tr("A shared what-if"))
        .field("expect", &Study::expect, mapOf(text(), expectation()), Core::tr("Bounds on metrics, by name"));
}

Type variant() {
    return RecordOf<Variant>().field("set", &Variant::set, whatIf(), Core::tr("New values by path"));
}

Type describePack() {
    Type pack = RecordOf<Content>()
                    .field("pack", &Content::header, header(), Core::tr("Marks a pack; exactly one file has it"))
                    .field("studies", &Content::studies, declarations(study()), Core::tr("Saved questions"))
                    .field("variants", &Content::variants, declarations(variant()), Core::tr("Shared what-ifs"));
    const auto addSections = [&](Area area, std::vector<Field> sections) {
        for (Field& added : sections) {
            added.area = area;
            pack.fields.push_back(std::move(added));
        }
    };
    addSections(Area::Equipment, equipmentSections());
    addSections(Area::Colony, colonySections());
    addSections(Area::Gomoku, gomokuSections());
    return pack;
}

} // namespace

const Field* Type::field(std::string_view name) const {
    const auto found = std::ranges::find_if(fields, [&](const Field& known) { return sameId(known.key, name); });
    return found == fields.end() ? nullptr : &*found;
}

std::vector<std::string> Type::fieldKeys() const {
    std::vector<std::string> keys(fields.size());
    std::ranges::transform(fields, keys.begin(), &Field::key);
    return keys;
}

const Type& packSchema() {
    static const Type pack = describePack();
    return pack;
}

bool isStudioKey(std::string_view key) {
    return sameId(key.substr(0, 2), "x-");
}

} // namespace steelyard
