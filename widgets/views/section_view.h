#pragma once

#include "widgets/models/section_model.h"
#include "widgets/session/analysis_runner.h"
#include "widgets/views/view.h"

namespace steelyard::widgets {

class RecordActions;

/// Any section as a table, over the charts of the current record where an analysis is about such records.
class SectionView : public View {
    Q_OBJECT

public:
    SectionView(PackSession& session, const Field& section);

    void reveal(const Path& path) override;

protected:
    void refresh() override;

private:
    [[nodiscard]] Path currentRecord() const;
    void labelIdColumn();
    void followRecord();
    void fitColumns();

    const Field& section_;
    SectionModel model_;
    QTableView* table_;
    RecordActions* actions_ = nullptr;
    const Analysis* analysis_ = nullptr;
    AnalysisRunner runner_;
};

} // namespace steelyard::widgets
