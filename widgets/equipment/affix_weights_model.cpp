#include "widgets/equipment/affix_weights_model.h"

#include "core/equipment/wanted_chances.h"
#include "core/equipment/weights.h"
#include "core/support/numbers.h"
#include "widgets/text.h"

#include <cmath>
#include <set>

namespace steelyard::widgets {

using namespace equipment;

namespace {

const Type& chanceType() {
    static const Type type{.kind = Kind::Number, .min = 0, .max = 1, .share = true};
    return type;
}

bool haveSameTags(const equipment::Content& one, const equipment::Content& other) {
    return std::ranges::equal(one.components, other.components, {}, &Component::tags, &Component::tags) &&
           std::ranges::equal(one.bases, other.bases, [](const Base& a, const Base& b) {
               return a.tags == b.tags && a.components == b.components;
           });
}

std::string metricOf(const Affix& affix, std::optional<int> tier) {
    return tier ? "tier." + affix.id + "." + affix.tiers[*tier].id : "affix." + affix.id;
}

QString levelsText(const Tier& tier) {
    return tier.maxLevel ? QString("%1–%2").arg(tier.level).arg(*tier.maxLevel) : QString("%1+").arg(tier.level);
}

} // namespace

AffixWeightsModel::AffixWeightsModel(PackSession& session, const AnalysisRunner& odds)
    : PathModel(session), odds_(odds), setter_(session) {}

AffixWeightsModel::Chances AffixWeightsModel::chancesIn(const Result* result) {
    if (result == nullptr) {
        return std::nullopt;
    }
    Chances chances(std::in_place);
    for (const Metric& metric : result->metrics) {
        if (const auto* number = std::get_if<double>(&metric.value); number != nullptr && *number != 0) {
            chances->emplace(metric.name, *number);
        }
    }
    return chances;
}

void AffixWeightsModel::setItem(const std::string& base, const std::string& rarity, int level, bool showsBlocked) {
    if (std::tie(base, rarity, level, showsBlocked) != std::tie(base_, rarity_, level_, showsBlocked_)) {
        std::tie(base_, rarity_, level_, showsBlocked_) = std::tie(base, rarity, level, showsBlocked);
        listed_.clear();
    }
    tags_ = item().base ? tagsOf(content(), content().bases[item().base]) : std::vector<std::string>{};
    const bool sound = item().base && item().rarity && session().pack()->errors().empty();
    kind_ = sound ? std::optional(BaseKind(content(), content().bases[item().base])) : std::nullopt;
    setter_.setItem(base, rarity, level);
}

void AffixWeightsModel::takeChances() {
    chances_ = chancesIn(odds_.result());
    savedChances_ = chancesIn(odds_.savedResult());
    longestBar_ = 0.01;
    for (const auto* chances : {&chances_, &savedChances_}) {
        if (*chances) {
            for (const auto& [name, chance] : **chances) {
                longestBar_ = name.starts_with("affix.") ? std::max(longestBar_, chance) : longestBar_;
            }
        }
    }
    if (chances_) {
        setter_.followChances([this](const Path& row) {
            const Layer layer = layerOf(row);
            return layer.affix ? chanceOf(layer, chances_) : std::nullopt;
        });
    }
    // In round steps, so that an edit moves the bars and not the scale.
    longestBar_ = std::ceil(longestBar_ * 10 - 1e-9) / 10;
    refreshCells();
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

bool AffixWeightsModel::canRoll(const Layer& layer) const {
    if (!kind_ || !session().pack()->errors().empty()) {
        return true;
    }
    const Blank blank = item();
    const Base& base = content().bases[blank.base];
    return base.affixes.empty() ? isOpenTo(content(), content().affixes[layer.affix], layer.tier, *kind_,
                                           base.rarity ? base.rarity : blank.rarity, level_)
                                : whyBlocked(layer).empty();
}

bool AffixWeightsModel::isListed(const Layer& layer) const {
    // While there are errors nobody can say what rolls, so the rows stay as they were.
    const bool sound = session().pack()->errors().empty();
    std::string metric = metricOf(content().affixes[layer.affix], layer.tier);
    if (showsBlocked_ || listed_.contains(metric) || (!sound && listed_.empty())) {
        return true;
    }
    return sound && canRoll(layer) && listed_.insert(std::move(metric)).second;
}

int AffixWeightsModel::basesSharing(const equipment::Weight& list, const TagWeight* entry) const {
    if (counted_ != session().pack() && !(counted_ && haveSameTags(counted_->content().equipment, content()))) {
        basesByTags_.clear();
        for (const Base& base : content().bases) {
            ++basesByTags_[base.components.empty() ? base.tags : tagsOf(content(), base)];
        }
    }
    counted_ = session().pack();
    int sharing = 0;
    for (const auto& [tags, count] : basesByTags_) {
        sharing += entryFor(list, tags) == entry ? count : 0;
    }
    return sharing;
}

Qt::ItemFlags AffixWeightsModel::flags(const QModelIndex& index) const {
    // A tree asks this of every row's first cell, which must not be worked out for that.
    return index.isValid() && index.column() == Name ? Qt::ItemIsEnabled | Qt::ItemIsSelectable
                                                     : PathModel::flags(index);
}

std::vector<PathModel::Heading> AffixWeightsModel::headings() const {
    return {{tr("Type, affix, tier")},
            {tr("Weight"), tr("The weight that applies to this item. Type to change it."), true},
            {tr("Weight comes from")},
            {tr("Levels"), tr("The item levels at which a tier can roll"), true},
            {tr("Per item"),
             tr("The chance that an item has it; type the chance that you want, such as 25%. For a type, how many of "
                "its affixes an item has on average"),
             true},
            {tr("Lock"), tr("A locked chance is kept while you change other weights and chances in this table")},
            {tr("Change"), tr("Against the saved pack, in percentage points"), true},
            {tr("0 to %1%").arg(longestBar_ * 100), tr("The chance per item. A line marks the saved chance.")}};
}

std::vector<PathModel::Row> AffixWeightsModel::rows() const {
    std::vector<Row> types;
    for (const AffixType& type : content().affixTypes) {
        types.push_back({{"affix_types", type.id}});
    }
    for (const Affix& affix : content().affixes) {
        const auto ref = content().affixes.refOf(affix);
        if (!affix.type || !isListed({affix.type, ref}) || !matchesFilter({"affixes", affix.id})) {
            continue;
        }
        Row row{{"affixes", affix.id}};
        for (int tier = 0; tier < std::ssize(affix.tiers); ++tier) {
            if (isListed({affix.type, ref, tier})) {
                row.children.push_back({{"affixes", affix.id, "tiers", affix.tiers[tier].id}});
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
    if (!kind_ || !session().pack()->errors().empty()) {
        return NAN;
    }
    if (layer.tier) {
        const Affix& affix = content().affixes[layer.affix];
        return tierWeight(content(), affix, affix.tiers[*layer.tier], *kind_);
    }
    // A layer without a weight weighs the sum of what is open beneath it.
    double sum = 0;
    const auto count = layer.affix ? std::ssize(content().affixes[layer.affix].tiers) : content().affixes.size();
    for (int index = 0; index < count; ++index) {
        const Layer below = layer.affix ? Layer{layer.type, layer.affix, index} : Layer{layer.type, {index}};
        sum += content().affixes[below.affix].type == layer.type && canRoll(below) ? weightOf(below) : 0;
    }
    return sum;
}

Cell AffixWeightsModel::weightCell(const Path& row, const Layer& layer) const {
    Cell weight = valueCell(session(), weightPath(row, weightList(layer), tags_));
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
    const int sharing = basesSharing(*list, entry);
    const QString text = sharing == 1 ? tr("tag %1 · this base only").arg(qt(entry->tag))
                                      : tr("tag %1 · %2 bases").arg(qt(entry->tag), QString::number(sharing));
    return {.text = text,
            .tip =
                tr("The first entry that matches the base applies: %1").arg(valueCell(session(), row / "weight").text)};
}

std::optional<double> AffixWeightsModel::chanceOf(const Layer& layer, const Chances& chances) const {
    if (!chances) {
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
    const auto found = chances->find(metricOf(content().affixes[layer.affix], layer.tier));
    return found != chances->end() ? found->second : 0;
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
        shownChance.editText = QString::number(*chance * 100, 'g', 8) + '%';
        shownChance.type = &chanceType();
    } else if (column == Change && !moved) {
        shownChance.number = 0;
    } else if (column == Change) {
        const double points = (*chance - *saved) * 100;
        shownChance.text =
            (points > 0 ? "+" : "−") + QString::number(std::abs(points), 'f', std::abs(points) < 0.005 ? 4 : 2);
        shownChance.tip = tr("Saved: %1").arg(qt(percentText(*saved)));
        shownChance.bold = std::abs(points) >= 1;
        shownChance.number = points;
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
        name.muted = layer.affix && kind_ && !canRoll(layer);
        return name;
    }
    case Weight:
        return weightCell(row, layer);
    case Source:
        return sourceCell(row, layer);
    case Levels:
        return {.text = layer.tier ? levelsText(content().affixes[layer.affix].tiers[*layer.tier]) : QString(),
                .number = layer.tier ? content().affixes[layer.affix].tiers[*layer.tier].level : 0};
    case Lock:
        return lockCell(row, layer);
    default:
        Cell chance = chanceCell(layer, column);
        chance.path = chance.type != nullptr ? ChanceSetter::chancePath(row) : Path{};
        return chance;
    }
}

Cell AffixWeightsModel::lockCell(const Path& row, const Layer& layer) const {
    const bool locked = setter_.isLocked(row);
    if (!layer.affix || (!locked && chanceOf(layer, chances_).value_or(0) == 0)) {
        return {};
    }
    return {.tip = locked ? tr("Its weight follows, so that its chance stays") : tr("Lock its chance"),
            .checked = locked};
}

bool AffixWeightsModel::check(const Path& row, int /*column*/, bool checked) {
    setter_.lock(row, checked ? chanceOf(layerOf(row), chances_) : std::nullopt);
    refreshCells();
    return true;
}

void AffixWeightsModel::weighAllTypes(std::vector<CellEdit>& edits) const {
    const auto first = std::ranges::find(edits, "affix_types", [](const CellEdit& edit) { return edit.path[0]; });
    if (first == edits.end()) {
        return;
    }
    // All types have a weight or none has, so the others start from what they weigh now.
    const bool clears = first->yaml.empty();
    for (const AffixType& type : content().affixTypes) {
        const Path weight{"affix_types", type.id, "weight"};
        if (std::ranges::count(edits, weight, &CellEdit::path) == 0 && (clears || !type.weight)) {
            const double now = weightOf({content().affixTypes.refOf(type)});
            edits.push_back({weight, clears ? "" : exactText(std::isnan(now) ? 1 : now)});
        }
    }
}

bool AffixWeightsModel::apply(const QString& title, std::vector<CellEdit> edits, bool checked) {
    // A selection of tiers takes in the rows of their affixes and types, whose sums should go on being sums.
    std::set<std::string, IdLess> above;
    for (const auto& [path, yaml] : edits) {
        if (const Layer layer = path[0] == "affixes" ? layerOf(path.first(2)) : Layer{}; layer.type) {
            above.insert("affix_types." + content().affixTypes[layer.type].id);
            above.insert(path[2] == "tiers" ? path.first(2).str() : "");
        }
    }
    std::erase_if(edits, [&](const CellEdit& edit) {
        return edit.path.size() == 3 && above.contains(edit.path.parent().str()) &&
               session().find(edit.path) == nullptr;
    });
    weighAllTypes(edits);
    return setter_.isNeededFor(edits) ? setter_.apply(title, std::move(edits))
                                      : PathModel::apply(title, std::move(edits), checked);
}

} // namespace steelyard::widgets
