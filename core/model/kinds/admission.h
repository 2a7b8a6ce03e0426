#pragma once

#include "core/model/kinds/extensions.h"

namespace unknot {

struct AdmissionPolicy;
struct AdmissionPolicyBinding;

namespace resources {
inline const Declared<AdmissionPolicy> policies{{.kind = {"admissionregistration.k8s.io", "ValidatingAdmissionPolicy"},
                                                 .version = "v1",
                                                 .plural = "validatingadmissionpolicies",
                                                 .scope = Scope::Cluster}};
inline const Declared<AdmissionPolicy> mutatingPolicies{
    {.kind = {"admissionregistration.k8s.io", "MutatingAdmissionPolicy"},
     .plural = "mutatingadmissionpolicies",
     .scope = Scope::Cluster}};
inline const Declared<AdmissionPolicyBinding> policyBindings{
    {.kind = {"admissionregistration.k8s.io", "ValidatingAdmissionPolicyBinding"},
     .version = "v1",
     .plural = "validatingadmissionpolicybindings",
     .scope = Scope::Cluster}};
} // namespace resources

/// A Validating- or MutatingAdmissionPolicy. Enough is kept to tell whether one of Unknot's own has been edited.
struct AdmissionPolicy : Object {
    struct Match : Webhook::Match {
        QStringList names;

        static void fields(auto& field) {
            Webhook::Match::fields(field);
            field("resourceNames", &Match::names);
        }
        bool operator==(const Match&) const = default;
    };
    struct Expression {
        QString text;

        static void fields(auto& field) { field("expression", &Expression::text); }
        bool operator==(const Expression&) const = default;
    };
    struct Spec {
        std::vector<Match> matches;
        std::vector<Match> exclusions;
        Selector namespaces;
        Selector objects;
        std::vector<Expression> conditions;
        std::vector<Expression> validations;
        QString parameterKind;

        static void fields(auto& field) {
            field("matchConstraints.resourceRules", &Spec::matches);
            field("matchConstraints.excludeResourceRules", &Spec::exclusions);
            field("matchConstraints.namespaceSelector", &Spec::namespaces);
            field("matchConstraints.objectSelector", &Spec::objects);
            field("matchConditions", &Spec::conditions);
            field("validations", &Spec::validations);
            field("paramKind.kind", &Spec::parameterKind);
        }
        bool operator==(const Spec&) const = default;
    };

    Spec spec;

    static const Resource& resource() { return resources::policies; }
    static void fields(auto& field) { field("spec", &AdmissionPolicy::spec); }
};

struct AdmissionPolicyBinding : Object {
    QString policy;
    QStringList actions;
    bool isNarrowed = false;

    [[nodiscard]] bool enforces(const QString& name) const {
        return policy == name && actions.contains("Deny") && !isNarrowed;
    }

    static const Resource& resource() { return resources::policyBindings; }
    static void fields(auto& field) {
        field("spec.policyName", &AdmissionPolicyBinding::policy);
        field("spec.validationActions", &AdmissionPolicyBinding::actions);
        field("spec.matchResources", &AdmissionPolicyBinding::isNarrowed,
              Converted{convert::readPresence, convert::writePresence});
    }
};

} // namespace unknot
