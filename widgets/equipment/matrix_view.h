#pragma once

#include "widgets/models/path_model.h"
#include "widgets/views/view.h"

namespace steelyard::widgets {

/// A grid of check boxes whose headings stay in sight, and turn sideways when there are many.
class MatrixView : public View {
    Q_OBJECT

public:
    void reveal(const Path& path) override;

protected:
    MatrixView(PackSession& session, const QString& title, const QString& purpose, std::unique_ptr<PathModel> model);

    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    [[nodiscard]] PathModel& model() const { return *model_; }
    [[nodiscard]] QTableView& table() const { return *table_; }

private:
    class TurningHeader;
    void fitColumns();

    std::unique_ptr<PathModel> model_;
    QTableView* table_;
    TurningHeader* header_;
};

} // namespace steelyard::widgets
