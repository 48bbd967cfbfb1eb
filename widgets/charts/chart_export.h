#pragma once

#include "core/analysis/output.h"

#include <QByteArray>

namespace steelyard::widgets {

/// A chart as the bytes of a picture file, in dark ink on white.
QByteArray chartPicture(const Chart& chart, PictureFormat format);
/// In the format of the file's ending. Throws Error.
void saveChart(const Chart& chart, const std::filesystem::path& file);

} // namespace steelyard::widgets
