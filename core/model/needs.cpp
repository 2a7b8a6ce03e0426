#include "core/model/needs.h"

#include "core/model/annotations.h"
#include "core/model/field_values.h"

namespace unknot {

namespace {

/// A limit without a request is the request too. The API server fills that in for a pod, but not for a template.
Amounts requestsOf(const JsonView& container) {
    Amounts amounts;
    readValue(container["resources"]["limits"], amounts);
    readValue(container["resources"]["requests"], amounts);
    return amounts;
}

void add(Amounts& sum, const Amounts& more) {
    if (sum.isEmpty()) {
        sum = more;
        return;
    }
    for (const auto& [name, amount] : more.asKeyValueRange())
        sum[name] += amount;
}

/// Sidecars run beside all that starts after them. Any other init container runs beside only those.
Amounts requestsOfPod(const JsonView& spec) {
    Amounts running;
    Amounts peakOfInit;
    for (const JsonView& container : spec["initContainers"].items()) {
        Amounts during = running;
        add(during, requestsOf(container));
        for (const auto& [name, amount] : std::as_const(during).asKeyValueRange())
            peakOfInit[name] = std::max(peakOfInit.value(name), amount);
        if (container["restartPolicy"].is("Always"))
            running = during;
    }
    for (const JsonView& container : spec["containers"].items())
        add(running, requestsOf(container));
    for (const auto& [name, amount] : std::as_const(peakOfInit).asKeyValueRange())
        running[name] = std::max(running.value(name), amount);
    readValue(spec["resources"]["requests"], running);
    Amounts overhead;
    readValue(spec["overhead"], overhead);
    add(running, overhead);
    return running;
}

constexpr std::string_view required = "requiredDuringSchedulingIgnoredDuringExecution";

} // namespace

FurtherNeeds FurtherNeeds::of(const JsonView& podSpec) {
    FurtherNeeds needs{.requests = podSpec.pool().sharedWithRecent(requestsOfPod(podSpec))};
    for (const JsonView& constraint : podSpec["topologySpreadConstraints"].items())
        if (!constraint["whenUnsatisfiable"].is("ScheduleAnyway"))
            readValue(constraint, needs.spread.emplace_back());
    readValue(podSpec["affinity"]["podAffinity"][required], needs.affinity);
    if (!podSpec["schedulerName"].is("default-scheduler"))
        needs.otherScheduler = podSpec["schedulerName"].word();
    for (const JsonView& gate : podSpec["schedulingGates"].items())
        needs.schedulingGates << gate["name"].word();
    for (const JsonView& volume : podSpec["volumes"].items())
        if (volume["ephemeral"].isPresent())
            needs.ephemeralVolumes << volume["name"].word();
    return needs;
}

std::vector<HostPort> hostPortsOf(const JsonView& podSpec) {
    std::vector<HostPort> ports;
    const char* const key =
        podSpec["hostNetwork"].flag() ? "containerPort" : "hostPort"; // A template is not defaulted.
    for (const std::string_view list : {"containers", "initContainers"})
        for (const JsonView& container : podSpec[list].items())
            for (const JsonView& port : container["ports"].items())
                if (port[key].number() > 0 && (list == "containers" || container["restartPolicy"].is("Always")))
                    ports.push_back({static_cast<int>(port[key].number()),
                                     port["protocol"].isPresent() ? port["protocol"].word() : "TCP",
                                     port["hostIP"].is("0.0.0.0") ? QString() : port["hostIP"].word()});
    return ports;
}

PodNeeds PodNeeds::of(const JsonView& podTemplate) {
    const JsonView spec = podTemplate["spec"];
    PodNeeds needs{.labels = podTemplate["metadata"]["labels"].labels(),
                   .nodeSelector = spec["nodeSelector"].labels(),
                   .further = FurtherNeeds::of(spec),
                   .nodeName = spec["nodeName"].word()};
    readValue(spec["affinity"]["nodeAffinity"][required]["nodeSelectorTerms"], needs.nodeAffinity);
    readValue(spec["affinity"]["podAntiAffinity"][required], needs.antiAffinity);
    readValue(spec["tolerations"], needs.tolerations);
    needs.hostPorts = hostPortsOf(spec);
    return needs;
}

bool PodNeeds::tolerates(const Taint& taint) const {
    return std::ranges::any_of(tolerations, [&](const Toleration& each) { return each.tolerates(taint); });
}

JsonView storageClassOf(const JsonView& object) {
    const JsonView annotated = object["metadata"]["annotations"][annotation::betaStorageClass];
    return annotated.isPresent() ? annotated : object["spec"]["storageClassName"];
}

ClaimNeeds ClaimNeeds::of(const JsonView& claim) {
    const JsonView spec = claim["spec"];
    ClaimNeeds needs{.name = claim["metadata"]["name"].text(),
                     .className = storageClassOf(claim).word(),
                     .takesDefaultClass = !storageClassOf(claim).isPresent(),
                     .accessModes = spec["accessModes"].words(),
                     .isBlock = spec["volumeMode"].is("Block"),
                     .volumeName = spec["volumeName"].text(),
                     .attributesClass = spec["volumeAttributesClassName"].word()};
    readValue(spec["resources"]["requests"]["storage"], needs.bytes);
    readValue(spec["selector"], needs.selector);
    for (const auto* key : {"dataSource", "dataSourceRef"})
        if (spec[key].isPresent())
            needs.source = spec[key]["kind"].word() + ' ' + spec[key]["name"].word();
    return needs;
}

} // namespace unknot
