#pragma once

#include "core/equipment/eligibility.h"
#include "widgets/models/path_model.h"
#include "widgets/session/analysis_runner.h"

#include <set>

namespace steelyard::widgets {

/// Types, their affixes and their tiers, each with the weight that applies to one item and the chance that results.
class AffixWeightsModel : public PathModel {
    Q_OBJECT

public:
    enum Column { Name, Weight, Source, Levels, Chance, Change, Bar };

    AffixWeightsModel(PackSession& session, const AnalysisRunner& odds);

    /// Takes effect at the next refresh().
    void setItem(const std::string& base, const std::string& rarity, int level, bool showsBlocked);
    /// Takes in the runner's answer.
    void takeChances();

protected:
    [[nodiscard]] std::vector<Heading> headings() const override;
    [[nodiscard]] std::vector<Row> rows() const override;
    [[nodiscard]] Cell cell(const Path& row, int column) const override;
    bool type(const Path& row, int column, const QString& typed) override;

private:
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
    [[nodiscard]] bool isListed(const Path& row, const Layer& layer) const;
    /// Null for a type, and where none is written.
    [[nodiscard]] const equipment::Weight* weightList(const Layer& layer) const;
    [[nodiscard]] double weightOf(const Layer& layer) const;
    [[nodiscard]] Cell weightCell(const Path& row, const Layer& layer) const;
    [[nodiscard]] Cell sourceCell(const Path& row, const Layer& layer) const;
    [[nodiscard]] Cell chanceCell(const Layer& layer, int column) const;
    [[nodiscard]] std::optional<double> chanceOf(const Layer& layer, const IdMap<double>& chances) const;

    const AnalysisRunner& odds_;
    std::string base_;
    std::string rarity_;
    int level_ = 1;
    bool showsBlocked_ = false;
    /// The tags of the chosen base, and how many bases have each set of tags.
    std::vector<std::string> tags_;
    std::map<std::vector<std::string>, int> basesByTags_;
    IdMap<double> chances_;
    IdMap<double> savedChances_;
    double longestBar_ = 1;
    /// Rows stay for as long as the item does, so that typing a 0 does not take the row away.
    mutable std::set<std::vector<std::string>> listed_;
};

} // namespace steelyard::widgets
