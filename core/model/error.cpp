#include "core/model/error.h"

namespace unknot {

Text messageOf(const std::exception& exception) {
    const auto* error = dynamic_cast<const Error*>(&exception);
    return error != nullptr ? error->message()
                            : Text::tr("Internal error: %1").with(QString::fromUtf8(exception.what()));
}

Text messageOfCurrentException() {
    try {
        throw;
    } catch (const std::exception& exception) {
        return messageOf(exception);
    } catch (const Cancelled&) {
        return Text::tr("Cancelled.");
    } catch (...) {
        return Text::tr("Internal error: %1").with(QString("?"));
    }
}

} // namespace unknot
