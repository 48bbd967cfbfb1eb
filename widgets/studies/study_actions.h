#pragma once

// What the menus do with studies. Each asks the user what it needs, and says what goes wrong.

#include "core/analysis/article.h"
#include "widgets/session/analysis_runner.h"

class QWidget;

namespace steelyard::widgets {

/// Saves the question as a study, in one edit. Gives its path, or an empty one if nothing was done.
Path pinQuestion(QWidget* parent, PackSession& session, const Question& question);

/// Runs every study on the pack as edited, and writes the report.
void exportReport(QWidget* parent, const PackSession& session);
void exportArticle(QWidget* parent, const Article& article, const QString& suggestedName);

} // namespace steelyard::widgets
