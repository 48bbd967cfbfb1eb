#include "core/analysis/equipment/analyses.h"
#include "core/equipment/item_codec.h"
#include "core/equipment/share_code.h"
#include "core/equipment/tooltip.h"
#include "core/pack/content.h"

namespace steelyard::equipment {
namespace {

void addItemMetrics(const Content& content, const Item& item, std::vector<Metric>& metrics) {
    metrics.push_back({"base", content.bases[item.base].id});
    metrics.push_back({"rarity", item.rarity ? Datum(content.rarities[item.rarity].id) : Datum()});
    metrics.push_back({"level", static_cast<double>(item.level)});
    metrics.push_back({"upgrade", static_cast<double>(item.upgrade)});
    metrics.push_back({"durability", static_cast<double>(item.durability)});
    for (auto value = item.values.begin(); const ItemAffix held : item.affixes) {
        const Affix& affix = content.affixes[held.affix];
        metrics.push_back({"affix." + affix.id + ".tier", affix.tiers[held.tier].id});
        for (std::size_t index = 0; index < affix.tiers[held.tier].modifiers.size(); ++index) {
            metrics.push_back({"affix." + affix.id + ".value." + std::to_string(index), *value++});
        }
    }
}

Result answerDecode(const steelyard::Content& pack, const Options& options, const Run& /*run*/) {
    const Content& content = pack.equipment;
    const std::string bytes = bytesOfShareCode(options.text("code"));
    const Item item = ItemCodec(content).decode(bytes);
    Result result{.findings = legacyNotes(content, item),
                  .metrics = {{"code", shareCodeOf(bytes)}, {"bytes", static_cast<double>(bytes.size())}}};
    result.findings.insert(
        result.findings.begin(),
        Core::tr("The code holds %1, in %2 bytes.").arg(content.bases[item.base].label(), bytes.size()));
    addItemMetrics(content, item, result.metrics);
    Table card{"card", Core::tr("The item"), {{"line", Core::tr("Line")}, {"from", Core::tr("From")}}};
    for (const TooltipLine& line : describeItem(content, item)) {
        card.rows.push_back({Phrase(line.text), Phrase(line.detail)});
    }
    result.tables.push_back(std::move(card));
    return result;
}

} // namespace

Analysis decodeAnalysis() {
    return {"decode",
            Core::tr("The item that a share code holds"),
            "--code SY1W8N13XF014G8A03903XK7TE2852HY3G",
            {{.name = "code", .placeholder = "TEXT", .help = Core::tr("The code, or a message that has it")}},
            {"affix.{affixes}", "affix.{affixes}.tier={tiers}", "base={bases}", "rarity={rarities}"},
            answerDecode};
}

} // namespace steelyard::equipment
