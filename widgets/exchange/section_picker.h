#pragma once

#include "core/pack/schema.h"
#include "widgets/text.h"

#include <QComboBox>

namespace steelyard::widgets {

/// The sections that hold records, each with its key as its data.
inline QComboBox* sectionPicker() {
    auto* picker = new QComboBox;
    picker->setObjectName("section");
    picker->setMaxVisibleItems(30);
    for (const Field& section : packSchema().fields) {
        if (section.type.declares) {
            picker->addItem(heading(section.key), qt(section.key));
        }
    }
    return picker;
}

} // namespace steelyard::widgets
