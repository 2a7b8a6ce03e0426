#include "core/fixes/remedies/clear_marks/remedy.h"
#include "core/fixes/remedies/registry.h"

namespace unknot::clearMarks {

const Remedy& remedy() {
    static const Remedy description{.name = "clear-marks",
                                    .help = Text::tr("Preview removing marks that nothing will settle"),
                                    .example = "-n db",
                                    .plan = planClearMarks};
    return description;
}

} // namespace unknot::clearMarks
