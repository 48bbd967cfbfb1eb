#include "widgets/equipment/parameter_slider.h"

#include "core/support/numbers.h"
#include "widgets/controls.h"
#include "widgets/models/cell.h"
#include "widgets/text.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QSlider>

#include <cmath>

namespace steelyard::widgets {

ParameterSlider::ParameterSlider(PackSession& session, Path path)
    : session_(session), path_(std::move(path)), slider_(new QSlider(Qt::Horizontal)), text_(new QLineEdit) {
    const QString name = qt(path_.back());
    setObjectName(name);
    slider_->setAccessibleName(name);
    text_->setAccessibleName(name);
    text_->setAlignment(Qt::AlignRight);
    text_->setFixedWidth(fontMetrics().averageCharWidth() * 11);
    ignoreStrayWheel(*slider_);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->addWidget(plainLabel(name), 0, 0);
    grid->addWidget(text_, 0, 1);
    grid->addWidget(slider_, 1, 0, 1, 2);

    const auto handIn = [this] {
        if (text_->isModified()) {
            text_->setModified(false);
            // Without a value the parameter would be gone, and its formulas broken.
            if (!text_->text().trimmed().isEmpty()) {
                session_.setValue(path_, yamlOfTyped(text_->text(), *valueCell(session_, path_).type));
            }
            refresh();
        }
    };
    connect(text_, &QLineEdit::editingFinished, this, handIn);
    connect(&session, &PackSession::typingWanted, this, handIn);
    connect(slider_, &QSlider::valueChanged, this, &ParameterSlider::slide);
    connect(slider_, &QSlider::sliderPressed, &session, &PackSession::endGesture);
    connect(slider_, &QSlider::sliderReleased, &session, &PackSession::endGesture);
    refresh();
}

void ParameterSlider::refresh() {
    const Cell cell = valueCell(session_, path_);
    if (!text_->isModified()) {
        text_->setText(cell.editText);
        text_->setCursorPosition(0);
    }
    text_->setToolTip(plainTip(cell.tip));
    QFont font = text_->font();
    font.setBold(cell.unsaved);
    text_->setFont(font);
    if (cell.number) {
        const QSignalBlocker quiet(slider_);
        const auto notch = [&] { return *cell.number / std::pow(10, exponent_); };
        if (!fitted_ || notch() < slider_->minimum() - 0.5 || notch() > slider_->maximum() + 0.5) {
            fitRange(*cell.number);
        }
        slider_->setValue(static_cast<int>(std::lround(notch())));
    }
}

/// A share runs to 1, a growth factor from 1 to 2, and any other number to about three times itself.
void ParameterSlider::fitRange(double value) {
    const double size = std::abs(value);
    const bool share = size == 0 || (size >= 0.1 && size <= 1);
    const bool factor = value > 1 && value < 2;
    exponent_ = share || factor ? -2 : static_cast<int>(std::floor(std::log10(size * 3))) - 2;
    exponent_ = size >= 2 && size == std::floor(size) ? std::max(exponent_, 0) : exponent_;
    const int reach = share ? 100 : static_cast<int>(std::ceil(size * 3 / std::pow(10, exponent_)));
    slider_->setRange(factor ? 100 : (value < 0 ? -reach : 0), factor ? 200 : reach);
    fitted_ = true;
}

void ParameterSlider::slide(int notch) {
    // Through text, so that 83 hundredths is 0.83 and not 0.8300000000000001.
    const bool percent = text_->text().endsWith('%');
    const double value = *parseNumber(std::to_string(notch) + "e" + std::to_string(exponent_ + (percent ? 2 : 0)));
    session_.setValue(path_, exactText(value) + (percent ? "%" : ""), qt(path_.str()));
}

} // namespace steelyard::widgets
