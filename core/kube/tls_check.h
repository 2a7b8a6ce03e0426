#pragma once

#include "core/kube/cluster.h"

#include <QNetworkReply>

namespace unknot {

/// Makes Qt judge the server's certificate as kubectl does. Why it was refused ends up in `trouble`, which must outlive
/// the reply.
void checkCertificateLikeKubectl(QNetworkReply& reply, const Cluster& cluster, QString& trouble);

} // namespace unknot
