#include "core/model/pod_template.h"

#include "core/model/field_values.h"
#include "core/model/json_view.h"

namespace unknot {

namespace {

using Words = std::initializer_list<std::string_view>;

bool isUnsetOrAmong(const JsonView& value, Words allowed) {
    return !value.isPresent() || std::ranges::any_of(allowed, [&](std::string_view word) { return value.is(word); });
}

bool areAllAmong(const JsonView& values, Words allowed) {
    return std::ranges::all_of(values.items(), [&](const JsonView& each) { return isUnsetOrAmong(each, allowed); });
}

/// Of a pod or a container.
QString beyondBaselineIn(const JsonView& context) {
    const JsonView seLinux = context["seLinuxOptions"];
    if (context["privileged"].flag() || context["windowsOptions"]["hostProcess"].flag())
        return "privileged";
    if (!areAllAmong(context["capabilities"]["add"],
                     {"AUDIT_WRITE", "CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "KILL", "MKNOD", "NET_BIND_SERVICE",
                      "SETFCAP", "SETGID", "SETPCAP", "SETUID", "SYS_CHROOT"}))
        return "capabilities.add";
    for (const char* profile : {"appArmorProfile", "seccompProfile"})
        if (!isUnsetOrAmong(context[profile]["type"], {"RuntimeDefault", "Localhost"}))
            return profile;
    if (!isUnsetOrAmong(seLinux["type"],
                        {"", "container_t", "container_init_t", "container_kvm_t", "container_engine_t"}) ||
        !isUnsetOrAmong(seLinux["user"], {""}) || !isUnsetOrAmong(seLinux["role"], {""}))
        return "seLinuxOptions";
    return isUnsetOrAmong(context["procMount"], {"Default"}) ? "" : "procMount";
}

QString findBeyondBaseline(const JsonView& podTemplate, const std::vector<JsonView>& containers) {
    const JsonView spec = podTemplate["spec"];
    for (const char* field : {"hostNetwork", "hostPID", "hostIPC"})
        if (spec[field].flag())
            return field;
    for (const JsonView& volume : spec["volumes"].items())
        if (volume["hostPath"].isPresent())
            return "hostPath";
    const auto isOfAppArmor = [](std::string_view key) {
        return key.starts_with("container.apparmor.security.beta.kubernetes.io/");
    };
    for (const QString& profile : podTemplate["metadata"]["annotations"].labels(isOfAppArmor))
        if (!profile.isEmpty() && profile != u"runtime/default" && !profile.startsWith(u"localhost/"))
            return "appArmorProfile";
    for (const JsonView& container : containers) {
        for (const JsonView& port : container["ports"].items())
            if (port["hostPort"].number() != 0)
                return "hostPort";
        if (QString field = beyondBaselineIn(container["securityContext"]); !field.isEmpty())
            return field;
    }
    return beyondBaselineIn(spec["securityContext"]);
}

QString findBeyondRestricted(const JsonView& spec, const std::vector<JsonView>& containers) {
    const JsonView ofPod = spec["securityContext"];
    for (const JsonView& volume : spec["volumes"].items())
        if (std::ranges::none_of(Words{"configMap", "csi", "downwardAPI", "emptyDir", "ephemeral", "image",
                                       "persistentVolumeClaim", "projected", "secret"},
                                 [&](std::string_view source) { return volume[source].isPresent(); }))
            return "volumes";
    for (const JsonView& container : containers) {
        const JsonView own = container["securityContext"];
        const auto effective = [&](std::string_view field) {
            return own[field].isPresent() ? own[field] : ofPod[field];
        };
        if (!own["allowPrivilegeEscalation"].isPresent() || own["allowPrivilegeEscalation"].flag())
            return "allowPrivilegeEscalation";
        if (!own["capabilities"]["drop"].words().contains("ALL") ||
            !areAllAmong(own["capabilities"]["add"], {"NET_BIND_SERVICE"}))
            return "capabilities";
        if (!effective("seccompProfile").isPresent())
            return "seccompProfile";
        if (!effective("runAsNonRoot").flag() || (ofPod["runAsNonRoot"].isPresent() && !ofPod["runAsNonRoot"].flag()))
            return "runAsNonRoot";
        if (own["runAsUser"].number(1) == 0 || ofPod["runAsUser"].number(1) == 0)
            return "runAsUser";
    }
    return {};
}

bool dependsOnVersion(const JsonView& spec, const std::vector<JsonView>& containers) {
    const auto namesAHost = [](const JsonView& action) {
        return action["httpGet"]["host"].isPresent() || action["tcpSocket"]["host"].isPresent();
    };
    for (const JsonView& each : containers)
        if (namesAHost(each["livenessProbe"]) || namesAHost(each["readinessProbe"]) ||
            namesAHost(each["startupProbe"]) || namesAHost(each["lifecycle"]["postStart"]) ||
            namesAHost(each["lifecycle"]["preStop"]) ||
            each["securityContext"]["seLinuxOptions"]["type"].is("container_engine_t"))
            return true;
    return spec["os"]["name"].is("windows") || (spec["hostUsers"].isPresent() && !spec["hostUsers"].flag()) ||
           !spec["securityContext"]["sysctls"].items().empty() ||
           spec["securityContext"]["seLinuxOptions"]["type"].is("container_engine_t");
}

} // namespace

PodTemplate PodTemplate::of(const JsonView& workload) {
    const JsonView podTemplate = workload["spec"]["template"];
    const JsonView spec = podTemplate["spec"];
    PodTemplate made{.needs = PodNeeds::of(podTemplate), .claimsDevices = !spec["resourceClaims"].items().empty()};
    readValue(spec["resources"]["requests"], made.ofPod.requests);
    readValue(spec["resources"]["limits"], made.ofPod.limits);
    std::vector<JsonView> containers;
    for (const std::string_view list : {"initContainers", "containers"}) {
        for (const JsonView& each : spec[list].items()) {
            containers.push_back(each);
            Container& container = made.containers.emplace_back();
            container.isInit = list == "initContainers" && !each["restartPolicy"].is("Always");
            readValue(each["resources"]["limits"], container.limits);
            container.requests = container.limits; // A limit without a request is the request too.
            readValue(each["resources"]["requests"], container.requests);
        }
    }
    made.beyondBaseline = findBeyondBaseline(podTemplate, containers);
    made.beyondRestricted =
        made.beyondBaseline.isEmpty() ? findBeyondRestricted(spec, containers) : made.beyondBaseline;
    made.securityDependsOnVersion = dependsOnVersion(spec, containers);
    return made;
}

} // namespace unknot
