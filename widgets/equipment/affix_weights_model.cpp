#include "widgets/equipment/affix_weights_model.h"

#include "core/equipment/weights.h"
#include "core/support/numbers.h"
#include "widgets/text.h"

#include <cmath>

namespace steelyard::widgets {

using namespace equipment;

namespace {

IdMap<double> chancesIn(const Result* result) {
    IdMap<double> chances;
    if (result != nullptr) {
        for (const Metric& metric : result->metrics) {
            if (const auto* number = std::get_if<double>(&metric.value)) {
                chances.emplace(metric.name, *number);
            }
        }
    }
    return chances;
}

std::string metricOf(const Affix& affix, std::optional<int> tier) {
    return tier ? "tier." + affix.id + "." + affix.tiers[*tier].id : "affix." + affix.id;
}

QString levelsText(const Tier& tier) {
    return tier.maxLevel ? QString("%1–%2").arg(tier.level).arg(*tier.maxLevel) : QString("%1+").arg(tier.level);
}

} // namespace

AffixWeightsModel::AffixWeightsModel(PackSession& session, const AnalysisRunner& odds)
    : PathModel(session), odds_(odds) {}

void AffixWeightsModel::setItem(const std::string& base, const std::string& rarity, int level, bool showsBlocked) {
    if (std::tie(base, rarity, level, showsBlocked) != std::tie(base_, rarity_, level_, showsBlocked_)) {
        std::tie(base_, rarity_, level_, showsBlocked_) = std::tie(base, rarity, level, showsBlocked);
        listed_.clear();
    }
    tags_ = item().base ? tagsOf(content(), content().bases[item().base]) : std::vector<std::string>{};
    basesByTags_.clear();
    for (const Base& other : content().bases) {
        ++basesByTags_[tagsOf(content(), other)];
    }
}

void AffixWeightsModel::takeChances() {
    chances_ = chancesIn(odds_.result());
    savedChances_ = chancesIn(odds_.savedResult());
    longestBar_ = 0.01;
    for (const auto* chances : {&chances_, &savedChances_}) {
        for (const auto& [name, chance] : *chances) {
            longestBar_ = name.starts_with("affix.") ? std::max(longestBar_, chance) : longestBar_;
        }
    }
    // In round steps, so that an edit moves the bars and not the scale.
    longestBar_ = std::ceil(longestBar_ * 10 - 1e-9) / 10;
    refresh();
}

Blank AffixWeightsModel::item() const {
    return {content().bases.find(base_), content().rarities.find(rarity_), level_};
}

AffixWeightsModel::Layer AffixWeightsModel::layerOf(const Path& row) const {
    if (row[0] == "affix_types") {
        return {content().affixTypes.find(row[1])};
    }
    const auto affix = content().affixes.find(row[1]);
    const auto tier = affix && row.size() > 2 ? findTier(content().affixes[affix], row.back()) : std::nullopt;
    return affix && (tier || row.size() == 2) ? Layer{content().affixes[affix].type, affix, tier} : Layer{};
}

Message AffixWeightsModel::whyBlocked(const Layer& layer) const {
    const Blank blank = item();
    const bool canAsk = layer.affix && blank.base && blank.rarity && session().pack()->errors().empty();
    return canAsk ? equipment::whyBlocked(content(), blank, layer.affix, layer.tier) : Message();
}

bool AffixWeightsModel::isListed(const Path& row, const Layer& layer) const {
    // While there are errors nobody can say what rolls, so the rows stay as they were.
    const bool sound = session().pack()->errors().empty();
    if (sound && whyBlocked(layer).empty()) {
        listed_.insert(row.steps);
    }
    return showsBlocked_ || listed_.contains(row.steps) || (!sound && listed_.empty());
}

std::vector<PathModel::Heading> AffixWeightsModel::headings() const {
    return {{tr("Type, affix, tier")},
            {tr("Weight"), tr("The weight that applies to this item. Type to change it."), true},
            {tr("Weight comes from")},
            {tr("Levels"), tr("The item levels at which a tier can roll"), true},
            {tr("Per item"),
             tr("The chance that an item has it; for a type, how many of its affixes an item has on average"), true},
            {tr("Change"), tr("Against the saved pack, in percentage points"), true},
            {tr("0 to %1%").arg(longestBar_ * 100), tr("The chance per item. A line marks the saved chance.")}};
}

std::vector<PathModel::Row> AffixWeightsModel::rows() const {
    std::vector<Row> types;
    for (const AffixType& type : content().affixTypes) {
        types.push_back({{"affix_types", type.id}});
    }
    for (const Affix& affix : content().affixes) {
        Row row{{"affixes", affix.id}};
        const auto ref = content().affixes.refOf(affix);
        if (!affix.type || !isListed(row.path, {affix.type, ref}) || !matchesFilter(row.path)) {
            continue;
        }
        for (int tier = 0; tier < std::ssize(affix.tiers); ++tier) {
            if (Path path = row.path / "tiers" / affix.tiers[tier].id; isListed(path, {affix.type, ref, tier})) {
                row.children.push_back({std::move(path)});
            }
        }
        types[affix.type.index].children.push_back(std::move(row));
    }
    return types;
}

const equipment::Weight* AffixWeightsModel::weightList(const Layer& layer) const {
    if (!layer.affix) {
        return nullptr;
    }
    const Affix& affix = content().affixes[layer.affix];
    const auto& weight = layer.tier ? affix.tiers[*layer.tier].weight : affix.weight;
    return weight ? &*weight : nullptr;
}

double AffixWeightsModel::weightOf(const Layer& layer) const {
    if (const auto* list = weightList(layer)) {
        const TagWeight* entry = entryFor(*list, tags_);
        return entry != nullptr ? entry->weight : 0;
    }
    if (!item().base || !session().pack()->errors().empty()) {
        return NAN;
    }
    if (layer.tier) {
        const Affix& affix = content().affixes[layer.affix];
        return tierWeight(content(), affix, affix.tiers[*layer.tier],
                          BaseKind(content(), content().bases[item().base]));
    }
    // A layer without a weight weighs the sum of what is open beneath it.
    double sum = 0;
    const auto count = layer.affix ? std::ssize(content().affixes[layer.affix].tiers) : content().affixes.size();
    for (int index = 0; index < count; ++index) {
        const Layer below = layer.affix ? Layer{layer.type, layer.affix, index} : Layer{layer.type, {index}};
        sum += content().affixes[below.affix].type == layer.type && whyBlocked(below).empty() ? weightOf(below) : 0;
    }
    return sum;
}

Cell AffixWeightsModel::weightCell(const Path& row, const Layer& layer) const {
    Path path = row / "weight";
    if (const auto* list = weightList(layer)) {
        const TagWeight* entry = entryFor(*list, tags_);
        const std::string tag = entry != nullptr ? entry->tag : (tags_.empty() ? "any" : tags_.front());
        path = tag.empty() ? path : path / tag;
    }
    Cell weight = valueCell(session(), path);
    if (weight.muted) {
        weight.number = weightOf(layer);
        weight.text = std::isnan(*weight.number) ? QString() : qt(exactText(*weight.number));
    }
    return weight;
}

Cell AffixWeightsModel::sourceCell(const Path& row, const Layer& layer) const {
    const auto remark = [](const QString& text) { return Cell{.text = text, .tip = text, .muted = true}; };
    if (const Message why = whyBlocked(layer); !why.empty()) {
        return remark(sentence(shown(why)));
    }
    if (session().find(row / "weight") == nullptr) {
        if (!layer.tier) {
            return remark(layer.affix ? tr("sum of its tiers") : tr("sum of its affixes"));
        }
        return remark(content().affixTypes[layer.type].tierWeights.empty() ? tr("the default")
                                                                           : tr("its type's tier weights"));
    }
    const auto* list = weightList(layer);
    const TagWeight* entry = list != nullptr ? entryFor(*list, tags_) : nullptr;
    if (entry == nullptr || entry->tag.empty()) {
        return {};
    }
    int sharing = 0;
    for (const auto& [tags, count] : basesByTags_) {
        sharing += entryFor(*list, tags) == entry ? count : 0;
    }
    const QString text = sharing == 1 ? tr("tag %1 · this base only").arg(qt(entry->tag))
                                      : tr("tag %1 · %2 bases").arg(qt(entry->tag), QString::number(sharing));
    return {.text = text,
            .tip =
                tr("The first entry that matches the base applies: %1").arg(valueCell(session(), row / "weight").text)};
}

std::optional<double> AffixWeightsModel::chanceOf(const Layer& layer, const IdMap<double>& chances) const {
    if (chances.empty()) {
        return std::nullopt;
    }
    if (!layer.affix) {
        double sum = 0;
        for (const Affix& affix : content().affixes) {
            sum += affix.type == layer.type
                       ? chanceOf({layer.type, content().affixes.refOf(affix)}, chances).value_or(0)
                       : 0;
        }
        return sum;
    }
    const auto found = chances.find(metricOf(content().affixes[layer.affix], layer.tier));
    return found != chances.end() ? std::optional(found->second) : std::nullopt;
}

Cell AffixWeightsModel::chanceCell(const Layer& layer, int column) const {
    const auto chance = chanceOf(layer, chances_);
    const auto saved = chanceOf(layer, savedChances_);
    if (!chance) {
        return {};
    }
    const bool moved = saved && std::abs(*chance - *saved) > 1e-9;
    const QString about = odds_.result() != nullptr && odds_.result()->method == Method::Sampled ? "≈ " : "";
    if (!layer.affix) {
        return column == Chance ? Cell{.text = about + QString::number(*chance, 'f', 2),
                                       .tip = tr("Affixes of this type on an average item"),
                                       .number = chance,
                                       .bold = true}
                                : Cell{};
    }
    Cell shownChance{.number = chance, .muted = *chance == 0};
    const Metric* sampled =
        about.isEmpty() ? nullptr : odds_.result()->metric(metricOf(content().affixes[layer.affix], layer.tier));
    if (sampled != nullptr && sampled->interval) {
        shownChance.tip = tr("Sampled; the 95% interval is %1 to %2")
                              .arg(qt(percentText(sampled->interval->low)), qt(percentText(sampled->interval->high)));
    } else if (*chance > 0) {
        shownChance.tip = tr("Exactly %1: one item in %2").arg(qt(exactText(*chance)), qt(roundedText(1 / *chance)));
    }
    if (column == Chance) {
        shownChance.text = about + qt(percentText(*chance));
    } else if (column == Change && moved) {
        const double points = (*chance - *saved) * 100;
        shownChance.text =
            (points > 0 ? "+" : "−") + QString::number(std::abs(points), 'f', std::abs(points) < 0.005 ? 4 : 2);
        shownChance.tip = tr("Saved: %1").arg(qt(percentText(*saved)));
        shownChance.bold = std::abs(points) >= 1;
    } else if (column == Bar) {
        shownChance.bar = *chance / longestBar_;
        const bool showsOnBar = moved && std::abs(*chance - *saved) > longestBar_ / 100;
        shownChance.savedBar = showsOnBar ? std::optional(*saved / longestBar_) : std::nullopt;
        shownChance.muted = layer.tier.has_value();
    }
    return shownChance;
}

Cell AffixWeightsModel::cell(const Path& row, int column) const {
    const Layer layer = layerOf(row);
    if (!layer.type) {
        return {};
    }
    switch (column) {
    case Name: {
        Cell name = recordCell(session(), row);
        name.bold = !layer.affix;
        name.muted = !whyBlocked(layer).empty();
        return name;
    }
    case Weight:
        return weightCell(row, layer);
    case Source:
        return sourceCell(row, layer);
    case Levels:
        return {.text = layer.tier ? levelsText(content().affixes[layer.affix].tiers[*layer.tier]) : QString(),
                .number = 0};
    default:
        return chanceCell(layer, column);
    }
}

bool AffixWeightsModel::type(const Path& row, int column, const QString& typed) {
    const bool clears = typed.trimmed().isEmpty();
    if (row[0] != "affix_types" || (!clears && session().find(row / "weight") != nullptr)) {
        return PathModel::type(row, column, typed);
    }
    // All types have a weight or none has, so the others start from what they weigh now.
    return session().edit(tr("Set the weights of the affix types"), [&](Draft& draft) {
        for (const AffixType& type : content().affixTypes) {
            const Path weight{"affix_types", type.id, "weight"};
            const double now = weightOf({content().affixTypes.refOf(type)});
            if (clears && draft.has(weight)) {
                draft.remove(weight);
            } else if (!clears && !draft.has(weight)) {
                draft.set(weight, weight.parent() == row ? yamlOfTyped(typed, *typeSteps(weight).back().type)
                                                         : exactText(std::isnan(now) ? 1 : now));
            }
        }
    });
}

} // namespace steelyard::widgets
