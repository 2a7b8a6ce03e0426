#pragma once

#include "core/model/link.h"

namespace unknot {

/// A CSI attacher refuses a volume that is being deleted, so that works only while it stays attached.
Link judgeAttachable(const Evidence& evidence, const QString& claim, const Volume& volume);

} // namespace unknot
