// The first that recognises a pod is asked.
APPLICATION(redpanda)
APPLICATION(cnpg)
APPLICATION(strimzi)
APPLICATION(patroni)
APPLICATION(etcd)
APPLICATION(opensearch)
APPLICATION(prometheus)
APPLICATION(nats)
