#pragma once

#include "core/colony/content.h"
#include "core/support/error.h"

namespace steelyard::colony {

/// Errors that no single field shows. The content may be partly read, with any reference unset.
std::vector<Problem> findErrors(const Content& content);

/// What is allowed but can hardly be meant. The content has no errors.
std::vector<Problem> findWarnings(const Content& content);

} // namespace steelyard::colony
