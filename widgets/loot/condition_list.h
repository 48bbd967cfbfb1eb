#pragma once

#include "core/analysis/options.h"
#include "core/analysis/result.h"

#include <QWidget>

class QVBoxLayout;

namespace steelyard::widgets {

class ConditionRow;
class PackSession;

/// What is wanted of an item, as rows that can be added and removed.
class ConditionList : public QWidget {
    Q_OBJECT

public:
    explicit ConditionList(const PackSession& session);

    /// Catches up with the pack.
    void refresh();
    /// Greys out what cannot roll by this answer of `odds`, and lets new rows start on what can.
    void followOdds(const Result& odds);

    /// As options of `odds`. A row that is not filled in yet asks for nothing.
    void addTo(Options& options) const;
    /// "Fire, Rare or better, with Life"; empty if nothing is wanted. Unless it `leads`, it goes on from other words.
    [[nodiscard]] QString wording(bool leads = true) const;

Q_SIGNALS:
    void changed();

private:
    void addRow();

    const PackSession& session_;
    QVBoxLayout* column_;
    std::vector<ConditionRow*> rows_;
    /// The likeliest first.
    std::vector<std::string> rollingAffixes_;
};

} // namespace steelyard::widgets
