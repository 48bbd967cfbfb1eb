#pragma once

#include "core/analysis/options.h"
#include "widgets/session/pack_session.h"

#include <QWidget>

class QCheckBox;
class QGridLayout;
class QLabel;

namespace steelyard::widgets {

class ItemCard;

/// A dozen rolled items as tooltips. The same dice are thrown after each edit, until the user asks for new ones.
class LootPreview : public QWidget {
    Q_OBJECT

public:
    explicit LootPreview(const PackSession& session);

    /// Takes the options of `odds`. Shows nothing if they, or the pack, are at fault.
    void roll(const Options& options);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Haul;

    static Haul gather(const equipment::Content& content, const Options& options, std::uint64_t seed, bool onlyMatches,
                       const std::stop_token& stop);
    void showHaul(const Haul& haul);

    const PackSession& session_;
    QCheckBox* onlyMatches_;
    QLabel* tally_;
    QGridLayout* grid_;
    std::vector<ItemCard*> cards_;
    int columns_ = 0;
    Options options_;
    std::uint64_t seed_ = 1;
    BackgroundTask task_;
};

} // namespace steelyard::widgets
