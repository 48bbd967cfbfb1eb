#pragma once

// All that a studio's tools use of Steelyard::analysis. These headers, and those that they include, are installed.

#include "core/analysis/exchange/export.h"
#include "core/analysis/exchange/import.h"
#include "core/analysis/gomoku/outside_player.h"
#include "core/analysis/output.h"
#include "core/analysis/registry.h"
#include "core/analysis/studies/studies.h"
#include "core/analysis/validation.h"
#include "core/script/script.h"
#include "core/steelyard.h"
