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

/// Not an Error, so that no handler can mistake it for unreadable evidence and reach a verdict.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("cancelled") {}
};

} // namespace unknot
