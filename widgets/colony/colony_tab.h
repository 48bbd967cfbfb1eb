#pragma once

// What the tabs of the colony view share.

#include "widgets/session/analysis_runner.h"

#include <QCoreApplication>
#include <QWidget>

namespace steelyard::widgets {

/// The colony that is looked at, and the answers about it.
struct ColonyStudy {
    ColonyStudy(PackSession& pack, QObject* view) : session(pack), replayed(pack, view), many(pack) {}

    /// Null when none is chosen.
    [[nodiscard]] const colony::Colony* colony() const;
    /// Those that it starts with or plans, or all if it has a governor; by ID.
    [[nodiscard]] std::vector<Ref<colony::Facility>> facilities() const;
    /// The answer that the charts and the use bars show.
    [[nodiscard]] const AnalysisRunner& charted() const { return bands && many.result() != nullptr ? many : replayed; }

    PackSession& session;
    std::string id;
    AnalysisRunner replayed;
    /// It has no answer for a colony whose runs cannot differ.
    AnalysisRunner many;
    bool bands = false;
};

/// Only a tab that is in sight follows the study.
class ColonyTab : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ColonyTab)

public:
    explicit ColonyTab(const ColonyStudy& study) : study_(study) {}

    void catchUp();

protected:
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;
    [[nodiscard]] const ColonyStudy& study() const { return study_; }

private:
    const ColonyStudy& study_;
    bool stale_ = true;
};

/// A row of a result's table, read by the keys of its columns.
struct ResultRow {
    const Table* table = nullptr;
    std::size_t index = 0;

    [[nodiscard]] const Datum& at(std::string_view key) const;
    /// Empty, or 0, where the row has something else.
    [[nodiscard]] std::string text(std::string_view key) const;
    /// The text in the user's language.
    [[nodiscard]] QString words(std::string_view key) const;
    [[nodiscard]] double number(std::string_view key) const;
};

/// None if there is no result, or it has no such table.
std::vector<ResultRow> rowsOf(const Result* result, std::string_view table);

/// The name of a record, or its ID if it has none or is gone.
QString labelAt(const PackSession& session, const Path& record);
/// Invalid for a resource whose category has no colour.
QColor resourceColor(const colony::Content& content, std::string_view id);
/// The vital categories come first, and resources with no category last.
void sortByCategory(const colony::Content& content, std::vector<std::string>& resources);

} // namespace steelyard::widgets
