#pragma once

#include "widgets/views/view.h"

namespace steelyard::widgets {

class SourcePane;

/// A page that shows one file as text. This is where a file that does not parse is mended.
class SourceView : public View {
    Q_OBJECT

public:
    SourceView(PackSession& session, const std::string& name);

    void reveal(const Path& path) override;
    void goTo(Position position);

protected:
    void refresh() override {}

private:
    SourcePane* pane_;
};

} // namespace steelyard::widgets
