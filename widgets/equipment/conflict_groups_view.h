#pragma once

#include "widgets/equipment/matrix_view.h"

namespace steelyard::widgets {

/// Affixes against groups, under a first row of the groups' limits.
class ConflictGroupsView : public MatrixView {
    Q_OBJECT

public:
    explicit ConflictGroupsView(PackSession& session);

protected:
    void refresh() override;
};

} // namespace steelyard::widgets
