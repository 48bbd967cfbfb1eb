#pragma once

#include "widgets/equipment/matrix_view.h"

namespace steelyard::widgets {

/// Bases and affixes against classes, with each one's mask in hex.
class ClassMasksView : public MatrixView {
    Q_OBJECT

public:
    explicit ClassMasksView(PackSession& session);

protected:
    void refresh() override;
};

} // namespace steelyard::widgets
