#pragma once

#include "core/analysis/article.h"
#include "widgets/views/view.h"

namespace steelyard::widgets {

class CardGrid;
class JobBar;

/// The edited pack against the saved one or a git revision: the values that changed, and the answers that moved.
class ChangesView : public View {
    Q_OBJECT

public:
    explicit ChangesView(PackSession& session);

protected:
    void refresh() override;

private:
    void showArticle(const Article& article);
    void showNothing(const QString& why, bool isError);

    QComboBox* against_;
    QPushButton* export_ = nullptr;
    JobBar* job_;
    CardGrid* grid_;
    Article article_;
};

} // namespace steelyard::widgets
