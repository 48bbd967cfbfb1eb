#pragma once

#include "widgets/models/path_model.h"
#include "widgets/views/view.h"

namespace steelyard::widgets {

class DragTree;

/// Resources under their categories, to be dragged from one to another.
class CategoriesView : public View {
    Q_OBJECT

public:
    explicit CategoriesView(PackSession& session);

    void reveal(const Path& path) override;

protected:
    void refresh() override;

private:
    void moveResources(const QModelIndexList& resources, const QModelIndex& category);
    void chooseColor();

    std::unique_ptr<PathModel> model_;
    DragTree* tree_;
};

} // namespace steelyard::widgets
