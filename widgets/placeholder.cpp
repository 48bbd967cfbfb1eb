#include "widgets/placeholder.h"

#include "widgets/controls.h"

#include <QAbstractItemView>
#include <QEvent>

namespace steelyard::widgets {
namespace {

/// Keeps a label over the whole of a viewport. A layout would give the view the label's size.
class Cover : public QObject {
public:
    Cover(QLabel& label, QWidget& viewport) : QObject(&label), label_(label) { viewport.installEventFilter(this); }

    bool eventFilter(QObject* viewport, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            label_.setGeometry(static_cast<QWidget*>(viewport)->geometry());
        }
        return false;
    }

private:
    QLabel& label_;
};

} // namespace

void sayWhenEmpty(QAbstractItemView& view, std::function<QString()> words) {
    QLabel* label = plainLabel({}, true);
    label->setParent(&view);
    label->setObjectName("placeholder");
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(8);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    new Cover(*label, *view.viewport());
    const QAbstractItemModel* model = view.model();
    const auto update = [label, model, words = std::move(words)] {
        label->setText(model->rowCount() == 0 ? words() : QString());
        label->setVisible(!label->text().isEmpty());
    };
    QObject::connect(model, &QAbstractItemModel::rowsInserted, label, update);
    QObject::connect(model, &QAbstractItemModel::rowsRemoved, label, update);
    QObject::connect(model, &QAbstractItemModel::modelReset, label, update);
    update();
}

} // namespace steelyard::widgets
