#pragma once

#include "core/equipment/content.h"
#include "core/support/error.h"

namespace steelyard::equipment {

/// Errors that no single field shows. The content may be partly read, with any reference unset.
std::vector<Problem> findErrors(const Content& content);
/// The same, but quicker, for content that had none before the number at this path was changed.
std::vector<Problem> findErrorsAfterChange(const Content& content, const Path& changed);

/// What is allowed but can hardly be meant. The content has no errors.
std::vector<Problem> findWarnings(const Content& content);

} // namespace steelyard::equipment
