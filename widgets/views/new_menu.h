#pragma once

#include "widgets/views/view.h"

namespace steelyard::widgets {

struct NewKind {
    QString text;
    std::string section;
};

/// A button whose menu adds the kinds of record that a page needs. The view reveals the record, the inspector shows
/// it, and then `added` hears of it.
QPushButton* newRecordMenu(View& view, PackSession& session, const std::vector<NewKind>& kinds,
                           const std::function<void(const Path&)>& added = {});

} // namespace steelyard::widgets
