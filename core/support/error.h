#pragma once

#include "core/support/message.h"
#include "core/support/path.h"

#include <stdexcept>

namespace steelyard {

/// What the core throws when it cannot do as asked.
class Error : public std::runtime_error {
public:
    /// `path` names the value at fault, which lets a program point at its file and line.
    explicit Error(Message message, Path path = {})
        : std::runtime_error(message.str()), message_(std::move(message)), path_(std::move(path)) {}

    [[nodiscard]] const Message& message() const { return message_; }
    [[nodiscard]] const Path& path() const { return path_; }

private:
    Message message_;
    Path path_;
};

/// The call is at fault, not the pack: an unknown ID in an option, say.
class UsageError : public Error {
public:
    using Error::Error;
};

/// The caller asked for the work to stop.
class Cancelled : public Error {
public:
    Cancelled() : Error(Core::tr("stopped")) {}
};

enum class Severity { Error, Warning };

/// A fault in content, found by a check that goes on to look for more.
struct Problem {
    Path path;
    Message message;
    Severity severity = Severity::Error;
};

} // namespace steelyard
