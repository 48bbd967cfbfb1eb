#include "widgets/views/source_view.h"

#include "widgets/text.h"
#include "widgets/views/source_pane.h"

#include <QBoxLayout>

namespace steelyard::widgets {

SourceView::SourceView(PackSession& session, const std::string& name)
    : View(session, qt(name), tr("The file as it will be saved")), pane_(new SourcePane(session)) {
    pane_->showFile(name);
    body().addWidget(pane_);
    setFocusProxy(pane_);
    connect(pane_, &SourcePane::valueReached, this, &View::selected);
}

void SourceView::reveal(const Path& path) {
    pane_->reveal(path);
}

void SourceView::goTo(Position position) {
    pane_->goTo(position);
}

} // namespace steelyard::widgets
