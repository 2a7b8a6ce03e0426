#pragma once

#include "core/model/text.h"

#include <stdexcept>

namespace unknot {

/// A failure with a message for the user that names its cause.
class Error : public std::runtime_error {
public:
    explicit Error(Text message) : std::runtime_error(message.english().toStdString()), m_message(std::move(message)) {}
    [[nodiscard]] const Text& message() const { return m_message; }

private:
    Text m_message;
};

/// No std::exception, so that no handler can mistake it for unreadable evidence and reach a verdict.
class Cancelled {};

/// The message of an Error. Any other exception is a fault of Unknot's or a library's, and is called so.
Text messageOf(const std::exception& exception);
/// The same for the exception that is being handled, whatever its type.
Text messageOfCurrentException();

} // namespace unknot
