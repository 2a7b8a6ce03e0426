"""What is said of the other replicas when nobody can be asked."""

import json

from .table import GONE, add, put, table

ECK = "elasticsearch.k8s.elastic.co/cluster-name"


def labelled(key: str, value: str):
    return put("Pod", f"metadata labels {key}", value)


def named(application: str):
    """In every label and selector, so that the pods still keep each other off their nodes."""

    def edit(objects):
        key = '"app.kubernetes.io/name": '
        objects[:] = json.loads(json.dumps(objects).replace(key + '"redpanda"', f'{key}"{application}"'))
        if application != "redpanda":
            put("Pod", "metadata labels cluster.redpanda.com/broker", GONE)(objects)

    return edit


def renamed(template: str, name: str):
    def edit(objects):
        objects[:] = json.loads(json.dumps(objects).replace(template, name))

    return edit


def eck(health: str) -> tuple:
    cluster = add("elasticsearch.k8s.elastic.co/v1", "Elasticsearch", "es", "deadlock", status={"health": health})
    return named("other"), labelled(ECK, "es"), cluster


def says(answer: str, words: str) -> dict:
    warning = "+warnings" if answer == "unsafe" else "-warnings"
    return {"replicas.answer": answer, "+replicas.text": words, warning: "data-loss"}


Replicas = table(
    "deadlock",
    "plan unbind rp-1",
    {
        "a cache needs no copy": (named("redpanda"), says("safe", "only a cache")),
        "the same name is no cache elsewhere": (named("other"), says("unknown", "does not know how to ask")),
        "nobody is told to decommission a broker that keeps its data disk": (
            named("redpanda"),
            renamed("shadow-index-cache", "scratch"),
            {"replicas.application": "Redpanda", "replicas.answer": "unknown", "replicas.stepsLeft": []},
        ),
        "Prometheus": (named("prometheus"), says("unsafe", "history is lost")),
        "NATS": (named("nats"), says("unknown", "only replica")),
        "a dump of etcd": (named("etcd"), says("unknown", "only a live cluster")),
        "ECK saw red": (*eck("red"), says("unsafe", "ECK last saw")),
        "ECK saw green, at some time": (*eck("green"), says("unknown", "only a live cluster")),
    },
)
