#pragma once

#include "widgets/equipment/chance_setter.h"
#include "widgets/models/path_model.h"
#include "widgets/session/analysis_runner.h"

#include <unordered_set>

namespace steelyard::widgets {

/// Types, their affixes and their tiers, each with the weight that applies to one item and the chance that results.
class AffixWeightsModel : public PathModel {
    Q_OBJECT

public:
    enum Column { Name, Weight, Source, Levels, Chance, Lock, Change, Bar };

    AffixWeightsModel(PackSession& session, const AnalysisRunner& odds);

    /// Takes effect at the next refresh().
    void setItem(const std::string& base, const std::string& rarity, int level, bool showsBlocked);
    /// Takes in the runner's answer.
    void takeChances();

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Typed chances, and weights typed while chances are locked, take effect a moment later.
    bool apply(const QString& title, std::vector<CellEdit> edits, bool checked) override;

protected:
    [[nodiscard]] std::vector<Heading> headings() const override;
    [[nodiscard]] std::vector<Row> rows() const override;
    [[nodiscard]] Cell cell(const Path& row, int column) const override;
    bool check(const Path& row, int column, bool checked) override;

private:
    /// By the name of the metric; one that is 0 is left out.
    using Chances = std::optional<std::unordered_map<std::string, double>>;
    static Chances chancesIn(const Result* result);

    /// What a row stands for in the pack's content.
    struct Layer {
        Ref<equipment::AffixType> type;
        Ref<equipment::Affix> affix;
        std::optional<int> tier;
    };

    [[nodiscard]] const equipment::Content& content() const { return session().content().equipment; }
    [[nodiscard]] equipment::Blank item() const;
    [[nodiscard]] Layer layerOf(const Path& row) const;
    [[nodiscard]] Message whyBlocked(const Layer& layer) const;
    /// As whyBlocked, without the words.
    [[nodiscard]] bool canRoll(const Layer& layer) const;
    [[nodiscard]] bool isListed(const Layer& layer) const;
    [[nodiscard]] int basesSharing(const equipment::Weight& list, const equipment::TagWeight* entry) const;
    void weighAllTypes(std::vector<CellEdit>& edits) const;
    [[nodiscard]] Cell lockCell(const Path& row, const Layer& layer) const;
    /// Null for a type, and where none is written.
    [[nodiscard]] const equipment::Weight* weightList(const Layer& layer) const;
    [[nodiscard]] double weightOf(const Layer& layer) const;
    [[nodiscard]] Cell weightCell(const Path& row, const Layer& layer) const;
    [[nodiscard]] Cell sourceCell(const Path& row, const Layer& layer) const;
    [[nodiscard]] Cell chanceCell(const Layer& layer, int column) const;
    [[nodiscard]] std::optional<double> chanceOf(const Layer& layer, const Chances& chances) const;

    const AnalysisRunner& odds_;
    std::string base_;
    std::string rarity_;
    int level_ = 1;
    bool showsBlocked_ = false;
    /// Of the chosen base.
    std::vector<std::string> tags_;
    std::optional<equipment::BaseKind> kind_;
    /// How many bases have each set of tags, and the pack in which they were counted.
    mutable std::map<std::vector<std::string>, int> basesByTags_;
    mutable PackPtr counted_;
    Chances chances_;
    Chances savedChances_;
    double longestBar_ = 1;
    /// Rows stay for as long as the item does, so that typing a 0 does not take the row away. By their metrics.
    mutable std::unordered_set<std::string> listed_;
    ChanceSetter setter_;
};

} // namespace steelyard::widgets
