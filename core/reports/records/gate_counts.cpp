#include "core/reports/records/gate_counts.h"

#include "core/model/enums.h"
#include "core/rules/claims/gates.h"

namespace unknot {

GateCounts GateCounts::of(const std::vector<Record>& outlines) {
    GateCounts counts;
    for (const Gate gate : allValuesOf<Gate>())
        counts.deferred.insert(nameOf(gate), 0);
    for (const Record& record : outlines) {

        if (const auto count = counts.deferred.find(record.gate()); count != counts.deferred.end())
            ++*count;
        counts.exempted += record.exemptClaims ? 1 : 0;
    }
    return counts;
}

QString GateCounts::toPrometheusText() const {
    QString text = "# HELP pvc_unbinder_gate_deferred_total Unbinds that a gate refused.\n# TYPE "
                   "pvc_unbinder_gate_deferred_total counter\n";
    for (const auto& [gate, count] : deferred.asKeyValueRange())
        text += "pvc_unbinder_gate_deferred_total{gate=\"" + gate + "\"} " + QString::number(count) + '\n';
    return text +
           "# HELP pvc_unbinder_gate_exempted_total Unbinds that went ahead by an exemption from Gate 3.\n"
           "# TYPE pvc_unbinder_gate_exempted_total counter\npvc_unbinder_gate_exempted_total " +
           QString::number(exempted) + '\n';
}

} // namespace unknot
