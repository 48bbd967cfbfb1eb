#pragma once

#include "widgets/models/path_model.h"

namespace steelyard::widgets {

/// One loadout, to edit: its class, level and quests, then its items by slot, each over its affixes. A slot with room,
/// and each item, has a row that adds to it.
class LoadoutModel : public PathModel {
    Q_OBJECT

public:
    enum Column { PlaceColumn, ChoiceColumn, UpgradeColumn, RollColumn };

    using PathModel::PathModel;

    void setLoadout(const std::string& id);
    /// Whether the row is an item or one of its affixes that the loadout names.
    [[nodiscard]] bool isRemovable(const Path& row) const;
    bool remove(const Path& row);

protected:
    [[nodiscard]] std::vector<Heading> headings() const override;
    [[nodiscard]] std::vector<Row> rows() const override;
    [[nodiscard]] Cell cell(const Path& row, int column) const override;
    bool type(const Path& row, int column, const QString& typed) override;

private:
    [[nodiscard]] const equipment::Content& content() const { return session().content().equipment; }
    [[nodiscard]] const equipment::Loadout* loadout() const;
    /// The item that the row is, or lies under; null for none.
    [[nodiscard]] const equipment::LoadoutItem* itemOf(const Path& row) const;
    [[nodiscard]] Row itemRow(std::size_t position) const;
    [[nodiscard]] Cell fieldCell(const Path& row, int column) const;
    [[nodiscard]] Cell vacancyCell(const Path& row, int column) const;
    [[nodiscard]] Cell itemCell(const Path& row, const equipment::LoadoutItem& item, int column) const;
    [[nodiscard]] Cell affixCell(const Path& row, const equipment::LoadoutItem& item, int column) const;
    [[nodiscard]] std::vector<std::string> basesFor(Ref<equipment::Slot> slot) const;
    /// Of an affix, the tiers that suit the item; of none, the affixes that it could gain.
    [[nodiscard]] std::vector<std::string> suitable(const equipment::LoadoutItem& item,
                                                    Ref<equipment::Affix> affix) const;
    [[nodiscard]] const Type* choiceOf(std::vector<std::string> words) const;
    void markWarning(Cell& cell) const;

    Path path_{"loadouts", ""};
    /// Cells point at these.
    mutable std::map<std::vector<std::string>, Type> choices_;
};

} // namespace steelyard::widgets
