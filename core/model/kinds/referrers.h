#pragma once

#include "core/model/object.h"

namespace unknot {

// Of these only what they name is kept. references.cpp has the paths.

namespace resources {
inline const Declared<Object> ingresses{
    {.kind = {"networking.k8s.io", "Ingress"}, .version = "v1", .plural = "ingresses", .shortName = "ing"}};
inline const Declared<Object> autoscalers{{.kind = {"autoscaling", "HorizontalPodAutoscaler"},
                                           .version = "v1",
                                           .plural = "horizontalpodautoscalers",
                                           .shortName = "hpa"}};
inline const Declared<Object> validatingWebhooks{
    {.kind = {"admissionregistration.k8s.io", "ValidatingWebhookConfiguration"},
     .version = "v1",
     .plural = "validatingwebhookconfigurations",
     .scope = Scope::Cluster}};
inline const Declared<Object> mutatingWebhooks{
    {.kind = {"admissionregistration.k8s.io", "MutatingWebhookConfiguration"},
     .version = "v1",
     .plural = "mutatingwebhookconfigurations",
     .scope = Scope::Cluster}};
inline const Declared<Object> apiServices{{.kind = {"apiregistration.k8s.io", "APIService"},
                                           .version = "v1",
                                           .plural = "apiservices",
                                           .scope = Scope::Cluster}};
} // namespace resources

} // namespace unknot
